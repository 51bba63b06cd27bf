#include "core/edit/fixed_fields.h"

#include <QJsonArray>

namespace studio {
namespace {

FieldSpan spanOfField(const QJsonValue& field) {
    return {field["start"].toInt(), field["start"].toInt() + field["width"].toInt()};
}

void endFieldAt(QJsonArray& fields, qsizetype index, int end) {
    QJsonObject field = fields[index].toObject();
    field["width"] = end - spanOfField(field).start;
    fields[index] = field;
}

void insertField(QJsonArray& fields, qsizetype index, FieldSpan span) {
    int number = int(fields.size()) + 1;
    const auto name = [&] { return "field" + QString::number(number); };
    while (std::any_of(fields.cbegin(), fields.cend(), [&](const QJsonValue& one) { return one["name"] == name(); }))
        ++number;
    fields.insert(index, QJsonObject{{"name", name()}, {"start", span.start}, {"width", span.end - span.start}});
}

QJsonArray withBreakToggled(QJsonArray fields, int position, int lineLength) {
    if (fields.isEmpty())
        insertField(fields, 0, {1, lineLength + 1});
    const auto found = std::find_if(fields.cbegin(), fields.cend(),
                                    [&](const QJsonValue& field) { return spanOfField(field).end > position; });
    const qsizetype index = found - fields.cbegin();
    const FieldSpan span = index < fields.size() ? spanOfField(fields.at(index)) : FieldSpan{lineLength + 1};
    if (span.start > position) {
        insertField(fields, index, {position, span.start});
    } else if (span.start < position) {
        insertField(fields, index + 1, {position, span.end});
        endFieldAt(fields, index, position);
    } else if (index > 0) {
        fields.removeAt(index);
        endFieldAt(fields, index - 1, span.end);
    }
    return fields;
}

} // namespace

bool hasFixedFields(const Settings& formatSettings) {
    return findSetting(formatSettings, "fields") != nullptr;
}

std::vector<FieldSpan> fixedFieldsOf(const WrittenFormat& format) {
    std::vector<FieldSpan> spans;
    for (const QJsonValue field : format.json()["fields"].toArray())
        spans.push_back(spanOfField(field));
    return spans;
}

bool countsUtf8Bytes(const WrittenFormat& format) {
    const bool isUtf8 = format.encoding().isEmpty() || format.encoding().compare("UTF-8", Qt::CaseInsensitive) == 0;
    return isUtf8 && format.json()["widthUnit"] == "bytes";
}

DefinitionEdit toggleFieldBreak(int entry, int position, int lineLength) {
    return [=](const WrittenImport& import) {
        const WrittenFormat format = import.file(entry).format();
        if (position < 2 || position > lineLength)
            return import.json();
        return withValue(import, format.path() / "fields",
                         withBreakToggled(format.json()["fields"].toArray(), position, lineLength));
    };
}

} // namespace studio
