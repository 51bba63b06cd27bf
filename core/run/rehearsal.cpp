#include "core/run/rehearsal.h"

#include "core/base/text.h"
#include "core/run/apply/processors.h"
#include "core/run/file_tables.h"
#include "core/run/references/parent_table.h"
#include "core/target/connection.h"
#include "core/transform/row_pipeline.h"

namespace studio {

namespace {

std::vector<Write> writesOf(const WritePolicy& policy) {
    std::vector<Write> writes;
    if (policy.addsRows())
        writes.push_back(Write::Insert);
    if (policy.isKeyed())
        writes.push_back(Write::Update);
    if (policy.replaces() || (policy.deletesKeys() && !policy.marksDeletes()))
        writes.push_back(Write::Delete);
    return writes;
}

void rehearseAt(const QString& place, const std::function<void()>& work) {
    if (const auto done = attempt(work); !done)
        fail(done.error().kind == ErrorKind::Cancelled ? ErrorKind::Cancelled : ErrorKind::Environment, place,
             done.error().cause, done.error().setting);
}

void rehearseTable(TargetTable& table, const std::vector<Write>& writes, const QString& place, Rehearsal& rehearsal) {
    rehearseAt(place, [&] { table.rehearse(writes); });
    rehearsal.creates += table.completion();
    rehearsal.cautions += table.cautions();
}

// A trigger may fill them in, so this is no failure.
void noteUnmappedColumns(Stager& stager, const TableShape& shape, Rehearsal& rehearsal) {
    QStringList needed;
    for (const DescribedColumn& column : stager.describeTable(shape.table).value_or(TableDescription()).columns) {
        if (column.isRequired && !column.isFilledIn && !column.isComputed &&
            !shape.columnNames().contains(column.name, Qt::CaseInsensitive))
            needed << column.name;
    }
    if (!needed.isEmpty())
        rehearsal.cautions << Text::tr("%1 needs a value in %2, which nothing maps. It will refuse every new row, "
                                       "unless a trigger fills that in.")
                                  .arg(quoted(shape.table), quotedList(needed));
}

bool namesAny(const QString& sql, const QStringList& tables, SqlDialect dialect) {
    return std::ranges::any_of(sqlTokens(sql, dialect), [&](const SqlToken& token) {
        return token.isName() && tables.contains(token.value, Qt::CaseInsensitive);
    });
}

} // namespace

Rehearsal rehearseImport(const Workspace& workspace, const Definition& definition, const Job& job) {
    const Connection connection(workspace, definition.connection);
    const auto stager = connection.open(job);
    Rehearsal rehearsal;
    Codes codes(definition);
    std::vector<TableShape> absent;
    QStringList incomplete;
    std::vector<const Step*> steps;
    for (const FilePlan& file : definition.files) {
        const RowPipeline usingItsLookups(file, codes, valueRulesOf(file.format, connection.maxDecimalDigits()), job);
        const FileTables tables = openTablesOf(*stager, definition, file);
        const auto note = [&](const TargetTable& table, const TableShape& shape) {
            if (!table.exists() && !shape.table.contains('.'))
                absent.push_back({.table = shape.table,
                                  .columns = shape.columns,
                                  .key = shape.keepsVersions ? std::vector<int>() : shape.key});
            else if (!table.completion().isEmpty())
                incomplete << shape.table.section('.', -1);
        };
        rehearseTable(*tables.rows, writesOf(file.policy()), file.place, rehearsal);
        note(*tables.rows, TableShape::of(file));
        if (file.policy().addsRows())
            noteUnmappedColumns(*stager, TableShape::of(file), rehearsal);
        if (tables.versions) {
            rehearseTable(*tables.versions, {Write::Insert, Write::Update}, file.history->place, rehearsal);
            note(*tables.versions, TableShape::ofVersions(file));
        }
        for (const ParentTable& parent : FileParents(*stager, definition, file, codes, job).tables) {
            if (!parent.column().reference->creates || parent.isLoaded())
                continue;
            rehearseAt(parent.column().reference->place,
                       [&] { stager->openTable(parent.shapeOfNames())->rehearse({Write::Insert}); });
            noteUnmappedColumns(*stager, parent.shapeOfNames(), rehearsal);
        }
        for (const Step& step : file.postRowProcessors)
            steps.push_back(&step);
    }
    codes.fill(workspace, [&]() -> SqlSession& { return *stager; }, job);
    for (const Step& step : definition.postProcessors)
        steps.push_back(&step);

    for (const Step* step : steps) {
        const QString sql = step->arguments["sql"].toString();
        if (namesAny(sql, incomplete, stager->dialect())) {
            rehearsal.cautions
                << Text::tr("The SQL of %1 was not tried, since a table that it names is yet to be completed.")
                       .arg(step->place);
            continue;
        }
        // Temporary tables stand in for those that a load would have made by then.
        rehearseAt(step->place, [&] {
            for (const TableShape& shape : absent) {
                if (namesAny(sql, {shape.table}, stager->dialect()))
                    stager->createTemporaryTable(shape);
            }
            for (const auto& [name, file] : stagedTablesIn(sql, definition, stager->dialect()))
                stager->createTemporaryTable(stagedTableShape(name, definition.files[file]));
            stager->rehearse(sql);
        });
    }
    return rehearsal;
}

} // namespace studio
