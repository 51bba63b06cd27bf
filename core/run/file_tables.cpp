#include "core/run/file_tables.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"

namespace studio {

namespace {

void failIfIncomplete(const TargetTable& table, const QString& name, const QString& place) {
    if (!table.exists())
        fail(ErrorKind::Environment, place,
             Text::tr("There is no table %1, and \"alterTables\" is off.").arg(quoted(name)), "alterTables");
    if (!table.missingColumns().isEmpty())
        fail(ErrorKind::Environment, place,
             Text::tr("The table %1 lacks %2, and \"alterTables\" is off. Its other columns are: %3.")
                 .arg(quoted(name), quotedList(table.missingColumns()), table.otherColumns().join(", ")),
             "alterTables");
}

std::unique_ptr<TargetTable> openVersions(Stager& stager, const FilePlan& file) {
    const TableShape shape = TableShape::ofVersions(file);
    const auto refuse = [&](const QString& cause) {
        fail(ErrorKind::Environment, file.history->place,
             Text::tr("%1 cannot be this history table. %2").arg(quoted(shape.table), cause), "history");
    };
    auto opened = attempt([&] { return stager.openTable(shape); });
    if (!opened && opened.error().setting == "type")
        refuse(opened.error().cause);
    auto table = valueOrFail(std::move(opened));

    QStringList lacking = shape.keyNames() + shape.columnNames().last(3);
    lacking.removeIf([&](const QString& name) { return !table->missingColumns().contains(name); });
    if (!lacking.isEmpty())
        refuse(Text::tr("It lacks %1.").arg(quotedList(lacking)));
    // Several versions of a key may be alike in all but these.
    const QStringList alike = shape.columnNames().first(std::ssize(shape.columns) - 3);
    for (const QStringList& key : table->uniqueKeys()) {
        if (std::ranges::all_of(key, [&](const QString& name) { return alike.contains(name, Qt::CaseInsensitive); }))
            refuse(Text::tr("Its unique index on %1 allows no second version of a row.").arg(key.join(", ")));
    }
    if (const auto described = stager.describeTable(shape.table);
        described && described->find(VersionTable::validTo)->isRequired)
        refuse(Text::tr("Its column valid_to is NOT NULL, and a current version has none."));
    return table;
}

} // namespace

FileTables openTablesOf(Stager& stager, const Definition& definition, const FilePlan& file) {
    FileTables tables{stager.openTable(TableShape::of(file))};
    if (!tables.rows->exists() && !file.policy().addsRows())
        fail(ErrorKind::Environment, placeOf(file.place, "table"),
             Text::tr("There is no table %1, and mode %2 only changes rows that are there.")
                 .arg(quoted(file.table), nameOf(file.mode)),
             "table");
    if (file.history)
        tables.versions = openVersions(stager, file);
    if (!definition.altersTables) {
        failIfIncomplete(*tables.rows, file.table, file.place);
        if (tables.versions)
            failIfIncomplete(*tables.versions, file.history->table, file.history->place);
    }
    return tables;
}

} // namespace studio
