#include "core/triage/table_cures.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/history/history.h"
#include "core/run/shared_tables.h"
#include "core/target/connection.h"
#include "core/target/table_alterer.h"
#include "core/target/unfit_table.h"

namespace studio {

namespace {

bool lacksColumn(Stager& stager, const QString& table, const QString& name) {
    const std::optional<TableDescription> description = stager.describeTable(table);
    return description && std::ranges::none_of(description->columns, [&](const DescribedColumn& column) {
               return column.name.compare(name, Qt::CaseInsensitive) == 0;
           });
}

void failIfKeyIsReferredTo(TableAlterer& alterer, const NewKeyPart& part) {
    const QString identity = alterer.identityOf(part.table);
    for (const ForeignKey& key : alterer.foreignKeys()) {
        const auto isUsed = [&](const QString& name) { return key.parentColumns.contains(name, Qt::CaseInsensitive); };
        if (key.parent == identity && std::ranges::all_of(part.key, isUsed))
            fail(ErrorKind::Environment, part.table,
                 Text::tr("A foreign key of %1 refers to the key, so the key cannot get another column.")
                     .arg(quoted(key.table)));
    }
}

std::optional<TableCure> cureOfKey(Stager& stager, const FilePlan& file, const QString& indexStatement) {
    if (const QStringList statements = statementsToWidenKey(stager, file); !statements.isEmpty())
        return TableCure{TableCure::Kind::KeyPart, statements,
                         Text::tr("The key gets another column. Every row that the table has gets this import's value "
                                  "in it. Earlier loads can no longer be undone.")};
    // The rows that are there would have no key.
    if (std::ranges::any_of(file.key,
                            [&](int part) { return lacksColumn(stager, file.table, file.columns[size_t(part)].name); }))
        return std::nullopt;
    return TableCure{
        TableCure::Kind::UniqueIndex,
        {indexStatement},
        Text::tr("The table then refuses a second row with the same key, whoever writes it. If it has such "
                 "rows already, the index is not made.")};
}

// Baselines and waiting loads hold the values as they were before.
void renewTokens(Stager& stager, const TableShape& shape) {
    const QString identity = stager.alterer()->identityOf(shape.table);
    stager.begin({shape});
    stager.setMarker(tableTokenMarker, identity, randomToken());
    stager.commit();
}

} // namespace

QStringList statementsToWidenKey(Stager& stager, const FilePlan& file) {
    QStringList statements;
    const std::unique_ptr<TableAlterer> alterer = stager.alterer();
    // The history goes first, so that no load gets through while only one of the two is altered.
    for (const QString& table : file.history ? QStringList{file.history->table, file.table} : QStringList{file.table}) {
        NewKeyPart part{table};
        for (const int index : file.key) {
            const Column& column = file.columns[size_t(index)];
            if (!lacksColumn(stager, table, column.name)) {
                part.key << column.name;
                continue;
            }
            if (!column.constant.isString() || column.type != ColumnType::Text || !part.column.isEmpty())
                return {};
            part.column = column.name;
            part.value = column.constant.toString();
        }
        if (part.column.isEmpty() || part.key.isEmpty())
            continue;
        failIfKeyIsReferredTo(*alterer, part);
        statements << alterer->widening(part);
    }
    return statements;
}

std::optional<TableCure> findTableCure(Stager& stager, const FilePlan& file) {
    const TableShape shape = TableShape::of(file);
    const Result<void> opened = attempt([&] { stager.openTable(shape); });
    const QMap<QString, QString> needs = opened ? QMap<QString, QString>() : opened.error().properties;
    if (needs.contains(indexStatementProperty))
        return cureOfKey(stager, file, needs[indexStatementProperty]);
    const qsizetype column = shape.columnNames().indexOf(needs[unfitColumnProperty]);
    if (column < 0)
        return std::nullopt;
    return TableCure{TableCure::Kind::ColumnType, stager.alterer()->retyping(shape, size_t(column)),
                     Text::tr("The database converts the values that %1 has, and may round or respell them: as a "
                              "number, the text 007 is 7. That cannot be undone.")
                         .arg(quoted(needs[unfitColumnProperty]))};
}

void applyTableCure(const Workspace& workspace, const Definition& definition, size_t entry, const TableCure& cure,
                    const Job& job) {
    workspace.seat().require(Role::Editor);
    const FilePlan& file = *definition.entries().at(entry);
    const TableShape shape = TableShape::of(file);
    // The missing index is all that stops such an import from deleting the other suppliers' rows.
    if (cure.kind == TableCure::Kind::UniqueIndex && file.policy().isWholeTruth() && file.scope.isEmpty()) {
        if (const QStringList others = importsExposedBy(workspace, definition, nullptr); !others.isEmpty())
            fail(ErrorKind::Usage, file.table,
                 Text::tr("The table is shared with %1, and this import has no supplier of its own in its key. With "
                          "the index, a load would delete their rows. Add the supplier's column to the key instead.")
                     .arg(quotedList(others)));
    }
    const Connection connection(workspace, definition.connection);
    const Lock lock = workspace.locks().take(connection.identity() + " table " + file.table.toLower(), job,
                                             Text::tr("Waiting for another load into %1").arg(file.table));
    const auto stager = connection.open(job);
    stager->reserveTables({shape});
    if (findTableCure(*stager, file) != cure)
        fail(ErrorKind::Usage, file.table, Text::tr("The table has changed since these statements were shown."));
    if (cure.kind == TableCure::Kind::ColumnType)
        renewTokens(*stager, shape);
    History history(workspace, job.withoutCancel());
    const auto note = [&](const QString& text) {
        if (cure.kind == TableCure::Kind::KeyPart)
            history.inOneStep([&] { history.store().setNote(definition.name, narrowKeyNote, text); });
    };
    const QString noted = history.store().note(definition.name, narrowKeyNote);
    note(QString::number(history.lastApplied(definition.name).load));
    Result<void> done = attempt([&] {
        job.reach("alter the table");
        stager->alterer()->run(cure.statements);
    });
    if (!done)
        note(noted);
    valueOrFail(std::move(done));
    job.reach("return from altering the table");
}

} // namespace studio
