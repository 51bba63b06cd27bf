#include "core/infer/adoption.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/write_policy.h"
#include "core/infer/proposal.h"

namespace studio {
namespace {

bool isSameName(const QString& one, const QString& other) {
    const auto letters = [](const QString& name) { return snakeCase(name).remove('_'); };
    return one == other || (!letters(one).isEmpty() && letters(one) == letters(other));
}

void takeColumnType(QJsonObject& json, const DescribedColumn& column) {
    const auto setIf = [&](const char* key, bool applies, const QJsonValue& value) {
        json.insert(key, applies ? value : QJsonValue::Undefined);
    };
    const bool isDate = column.type == ColumnType::Date || column.type == ColumnType::DateTime;
    // A table may keep dates as text and booleans as integers, and then the file's type says more.
    const QString own = json.value("type").toString();
    const bool isOwnNarrower = (column.type == ColumnType::Text && own.startsWith("date")) ||
                               (column.type == ColumnType::Integer && own == "boolean");
    if (!isOwnNarrower) {
        setIf("type", column.type != ColumnType::Text, nameOf(*column.type));
        setIf("format", isDate, json.value("format"));
    }
    setIf("scale", column.type == ColumnType::Decimal, column.scale ? QJsonValue(*column.scale) : json.value("scale"));
    setIf("round", column.type == ColumnType::Integer || json.contains("scale"), json.value("round"));
    if (column.isRequired)
        json["required"] = true;
}

} // namespace

Adoption adoptTable(QJsonObject file, const TableDescription& table, const QStringList& headers) {
    QList<QJsonObject> unplaced;
    for (const QJsonValue column : file.value("columns").toArray())
        unplaced << column.toObject();
    QJsonArray columns;
    QStringList mapped;
    QStringList unfilled;
    QStringList key = textsOf(file.value("key"));
    for (const DescribedColumn& column : table.columns) {
        if (column.isComputed || !column.type)
            continue;
        const auto own = std::ranges::find_if(
            unplaced, [&](const QJsonObject& one) { return isSameName(one["name"].toString(), column.name); });
        const auto header =
            std::ranges::find_if(headers, [&](const QString& one) { return isSameName(one, column.name); });
        if (own == unplaced.end() && header == headers.end()) {
            unfilled << column.name;
            continue;
        }
        QJsonObject json =
            own != unplaced.end() ? unplaced.takeAt(own - unplaced.begin()) : QJsonObject{{"from", *header}};
        if (!json.contains("from") && !json.contains("expression") && json.value("name") != column.name)
            json["from"] = json.value("name");
        std::ranges::replace(key, json.value("name").toString(), column.name);
        json["name"] = column.name;
        takeColumnType(json, column);
        columns << json;
        mapped << column.name;
    }

    QStringList notes;
    QStringList dropped;
    for (const QJsonObject& column : unplaced)
        dropped << column["name"].toString();
    if (!dropped.isEmpty())
        notes << Text::tr("The table has no column for %1, so these are no longer mapped.").arg(quotedList(dropped));
    if (!unfilled.isEmpty())
        notes << Text::tr("The file has no header for %1, so these are left alone.").arg(quotedList(unfilled));
    if (!table.key.isEmpty() &&
        std::ranges::all_of(table.key, [&](const QString& part) { return mapped.contains(part); }))
        key = table.key;
    else
        notes << Text::tr("The file does not have the table's key, so check the key on the Columns page.");
    file["columns"] = columns;
    if (ModePolicy(modeNamed(file.value("mode").toString())).isKeyed())
        file["key"] = QJsonArray::fromStringList(key);
    return {file, notes};
}

} // namespace studio
