#include "core/read/record.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {

bool isEmptyRow(std::span<const Field> fields) {
    return std::ranges::all_of(fields, [](const Field& field) { return trimmed(field.text()).empty(); });
}

Fault RecordView::fault() const {
    return isValidUtf8(raw) || shapeFault == Fault::ExportNotInUtf8 ? shapeFault : Fault::InvalidBytes;
}

QStringList RecordView::texts() const {
    QStringList all;
    for (const Field& one : fields)
        all << toQString(one.text());
    return all;
}

FaultText describeFault(const RecordView& record, qsizetype headerCount) {
    const auto counts = [&] {
        return (record.fields.size() == 1
                    ? Text::tr("The row has 1 field, but the header has %1")
                    : Text::tr("The row has %1 fields, but the header has %2").arg(record.fields.size()))
            .arg(headerCount);
    };
    switch (record.fault()) {
    case Fault::None: break;
    case Fault::TooFewFields: return {counts(), Text::tr("too few fields")};
    case Fault::TooManyFields:
        if (qsizetype(record.fields.size()) <= headerCount)
            return {Text::tr("The row still has too many fields: move what is under _extra to its place"),
                    Text::tr("too many fields")};
        return {counts(), Text::tr("too many fields")};
    case Fault::StrayQuote:
        return {Text::tr("Text follows a closing quote, so the row's fields cannot be told apart; mend it, or set "
                         "\"quote\" or \"escape\""),
                Text::tr("stray quote")};
    case Fault::InvalidBytes:
        return {Text::tr("The row has bytes that are invalid in the file's encoding; set \"encoding\", for example to "
                         "windows-1252"),
                Text::tr("invalid in the encoding")};
    case Fault::Unparsable:
        return {Text::tr("%1 cannot be parsed as a JSON record").arg(quoted(toQString(record.fields.back().text()))),
                Text::tr("cannot be parsed")};
    case Fault::RepeatedField:
        return {Text::tr("The record has the field %1 twice").arg(quoted(toQString(record.fields.back().text()))),
                Text::tr("repeated field")};
    case Fault::CutCharacter:
        return {Text::tr("A field ends inside a character; check \"widthUnit\" and \"encoding\""),
                Text::tr("field ends inside a character")};
    case Fault::ExportNotInUtf8:
        return {
            Text::tr(
                "The row is not in the encoding of the others. Save an export of bad rows as CSV UTF-8 or as .xlsx"),
            Text::tr("invalid in the encoding")};
    case Fault::LostCharacter:
        return {Text::tr("The row still has � where its source was invalid in the \"encoding\"; type the character"),
                Text::tr("lost character")};
    }
    return {};
}

void Batch::clear() {
    entries.clear();
    fields.clear();
    bytes.clear();
    arena.clear();
}

void Batch::appendCopy(const RecordView& record) {
    entries.push_back({fields.size(), record.fields.size(), arena.copy(record.raw), record.line, record.shapeFault});
    for (const Field& field : record.fields)
        fields.emplace_back(arena.copy(field.text()), field.kind());
}

Record Record::of(const QStringList& texts, qint64 line) {
    auto batch = std::make_shared<Batch>();
    for (const QString& text : texts) {
        batch->fields.emplace_back(batch->arena.copy(text.toStdString()));
    }
    const std::string_view raw = batch->arena.copy(texts.join(QChar(0)).toStdString());
    batch->entries.push_back({.fieldCount = batch->fields.size(), .raw = raw, .line = line});
    return {std::move(batch), 0};
}

} // namespace studio
