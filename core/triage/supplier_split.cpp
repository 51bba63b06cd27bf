#include "core/triage/supplier_split.h"

#include "core/base/sql_text.h"
#include "core/edit/written.h"
#include "core/read/headers.h"

#include <QJsonArray>

namespace studio {

namespace {

// Headers and lookups belong to one import.
bool usesOnlyColumns(const QJsonValue& expression) {
    return std::ranges::none_of(sqlTokens(expression.toString()), [](const SqlToken& token) {
        return token.isName() && QStringList{"raw", "lookup", "known"}.contains(token.value, Qt::CaseInsensitive);
    });
}

void moveSettings(const QStringList& keys, QJsonObject& from, QJsonObject& to) {
    for (const QString& key : keys)
        to.insert(key, from.take(key));
}

void setList(QJsonObject& object, const QString& key, const QJsonArray& list) {
    object.insert(key, list.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list);
}

} // namespace

SplitFile splitForSuppliers(const QJsonObject& file) {
    SplitFile split{.own = file};
    moveSettings({"table", "mode", "key", "duplicates", "unknownKeys", "scope", "scopeFromFile", "markDeleted",
                  "stamps", "history"},
                 split.own, split.shared);
    QJsonArray sharedColumns;
    QJsonArray ownColumns;
    for (const QJsonValue column : file["columns"].toArray()) {
        QJsonObject own = column.toObject();
        QJsonObject shared{{"name", column["name"]}};
        moveSettings({"type", "scale", "required", "onUpdate", "onEmpty", "reference"}, own, shared);
        if (usesOnlyColumns(column["expression"]))
            moveSettings({"expression"}, own, shared);
        if (shared.contains("expression"))
            moveSettings({"round"}, own, shared);
        sharedColumns << shared;
        if (own.size() > 1)
            ownColumns << own;
    }
    setList(split.shared, "columns", sharedColumns);
    setList(split.own, "columns", ownColumns);
    // The sub-plan's tests run first, so only the leading ones can move.
    for (const char* key : {"litmusTests", "warningTests", "changeTests"}) {
        QJsonArray own = file[key].toArray();
        QJsonArray shared;
        while (!own.isEmpty() && usesOnlyColumns(own.at(0)["expression"]))
            shared << own.takeAt(0);
        setList(split.shared, key, shared);
        setList(split.own, key, own);
    }
    return split;
}

QJsonObject entryForSample(const QJsonObject& shared, const QJsonObject& model, const QJsonObject& proposed) {
    const std::vector<WrittenColumn> offered = WrittenFile({}, proposed).columns();
    const std::vector<WrittenColumn> modelColumns = WrittenFile({}, model).columns();
    QJsonArray columns;
    for (const WrittenColumn& column : WrittenFile({}, shared).columns()) {
        const QString name = column.name().text();
        QStringList known = column.headers() + QStringList{name};
        for (const WrittenColumn& other : modelColumns)
            known << (other.name().text() == name ? other.headers() : QStringList());
        std::ranges::transform(known, known.begin(), comparableHeader);
        const auto found = std::ranges::find_if(offered, [&](const WrittenColumn& one) {
            return one.name().text() == name || known.contains(comparableHeader(one.headers().value(0)));
        });
        if (found == offered.end() || column.headers().isEmpty())
            continue;
        QJsonObject own{{"name", name}};
        if (found->headers() != column.headers())
            own["from"] = found->from().isSet() ? found->from().value : found->name().value;
        if (found->columnType() == column.columnType())
            own.insert("format", found->dateFormat().value);
        if (own.size() > 1)
            columns << own;
    }
    QJsonObject entry;
    for (const char* key : {"pattern", "format"})
        entry.insert(key, proposed[key]);
    setList(entry, "columns", columns);
    return entry;
}

} // namespace studio
