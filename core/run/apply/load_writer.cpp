#include "core/run/apply/load_writer.h"

#include "core/history/load_folder.h"
#include "core/run/apply/given_ids.h"
#include "core/run/apply/next_generation.h"
#include "core/run/apply/partial_writes.h"
#include "core/run/apply/revision.h"
#include "core/run/apply/row_bag.h"
#include "core/run/apply/written_scope.h"
#include "core/run/commit/tokens.h"
#include "core/run/guards/guards.h"
#include "core/run/restated_rows.h"

#include <QFile>
#include <numeric>

namespace studio {

namespace {

// Makes bad rows of a file's hopeless refusals once they may be too many, and says whether they are.
bool isSureToBeHeld(const RunContext& context, Load& load, size_t index, TableWork& work, qint64& recorded) {
    const std::optional<qint64> spare = badRowsToSpare(context.definition, load, index);
    // Rows that were bad before do not count. Finding that out rewrites the staged file, so it is done ever less often.
    if (!spare || std::ssize(work.hopeless) <= std::max(*spare, recorded))
        return false;
    recorded += std::ssize(work.hopeless);
    leaveOutRefused(context, load, index, std::exchange(work.hopeless, {}));
    return badRowsToSpare(context.definition, load, index) < 0;
}

void deleteRestatedRows(const RunContext& context, Stager& stager, const FilePlan& plan, const QString& stagedFile) {
    StagedReader staged(stagedFile);
    std::vector<int> columns(size_t(staged.layout().columns.size()));
    std::iota(columns.begin(), columns.end(), 0);
    RowBag rows;
    std::vector<Value> row;
    visitChanges(staged, ChangeKind::Deleted, context.job, [&](const Change& change) {
        row.clear();
        decodeRow(change.before, row);
        rows.add(row, columns);
    });
    if (!rows.isEmpty())
        stager.openTable(shapeAround(plan, *coverageOf(plan, staged.layout())))
            ->pickRows(Picked::AreDeleted, [&](Values one) { return rows.take(one); });
}

} // namespace

LoadWriter::LoadWriter(const RunContext& context, Stager& stager, Load& load)
    : m_context(context), m_stager(stager), m_load(load), m_resolutions(load.files.size()) {
    for (const FilePlan& file : context.definition.files) {
        FileTables tables = openTablesOf(stager, context.definition, file);
        m_existed.push_back(tables.rows->exists());
        m_tables.push_back({.shape = TableShape::of(file), .table = std::move(tables.rows)});
        m_versionTables.push_back(std::move(tables.versions));
    }
}

QString LoadWriter::outdatedTable() const {
    for (size_t index = 0; index < m_tables.size(); ++index) {
        const LoadFile& file = m_load.files[index];
        if (tokenOf(m_stager, file) != file.token || (file.tableExisted && !m_existed[index]))
            return file.table;
    }
    return {};
}

qint64 LoadWriter::write(bool hasWaited, bool deletes) {
    const bool mayHaveChanged = hasWaited || m_stager.mayHaveChanged();
    std::deque<Versions> histories;
    bool mayLackVersions = !m_load.incremental;
    for (size_t index = 0; index < m_tables.size(); ++index) {
        if (TargetTable* versions = m_versionTables[index].get()) {
            histories.emplace_back(m_context, m_load, index, *m_tables[index].table, *versions, !versions->exists());
            mayLackVersions = mayLackVersions || !versions->completion().isEmpty();
        }
    }
    completeTables();
    for (size_t index = 0; index < m_tables.size(); ++index) {
        if (!deletes)
            leaveOutDeletes(m_context, m_load, index);
        resolveReferences(index, hasWaited);
        if (mayHaveChanged && m_existed[index])
            restage(m_context, m_stager, m_load, index, *m_tables[index].table);
    }
    if (mayLackVersions)
        std::ranges::for_each(histories, &Versions::catchUp);
    noteIds(&LoadFile::idBefore);
    const Written written = writeUntilSettled();
    noteIds(&LoadFile::lastId);
    if (written.untried == 0)
        std::ranges::for_each(histories, &Versions::record);
    return written.untried;
}

// A server may commit this much before the rows, so what described the incomplete table goes first.
void LoadWriter::completeTables() {
    for (const bool existing : {true, false}) {
        for (size_t index = 0; index < m_tables.size(); ++index) {
            for (TargetTable* table : {m_tables[index].table.get(), m_versionTables[index].get()}) {
                if (table == nullptr || table->exists() != existing || table->completion().isEmpty())
                    continue;
                QFile::remove(m_context.workspace.baselineFile(m_load.importName, int(index)));
                if (!existing && table == m_tables[index].table.get())
                    m_stager.removeMarkers(appendedMarker(m_load.files[index]));
                table->complete();
            }
        }
    }
}

void LoadWriter::noteIds(qint64 LoadFile::* id) {
    for (size_t index = 0; index < m_tables.size(); ++index) {
        LoadFile& file = m_load.files[index];
        // Ids that the file brings say nothing of their order, and need not, since they tell the rows apart.
        const QStringList key = m_existed[index] && file.policy().appliesAFileOnce()
                                    ? m_tables[index].table->uniqueKeys().value(0)
                                    : QStringList();
        if (key.size() == 1 && m_tables[index].table->otherColumns().contains(key.front()))
            file.*id = highestId(m_stager, file.table).value_or(0);
    }
}

void LoadWriter::resolveReferences(size_t index, bool hasWaited) {
    if (m_context.definition.files[index].hasReferences())
        m_resolutions[index] = std::make_unique<Resolution>(m_context, m_stager, m_load, index, hasWaited);
}

void LoadWriter::equip(size_t index) {
    const FilePlan& plan = m_context.definition.files[index];
    TableWork& work = m_tables[index];
    work.stagedFile = stagedFileOf(m_context.workspace, m_load, index);
    work.deletes = m_load.files[index].deletes;
    work.replaces = plan.policy().replaces();
    if (work.replaces && plan.restated)
        work.deleteRows = [&] { deleteRestatedRows(m_context, m_stager, plan, work.stagedFile); };
    if (m_resolutions[index])
        work.prepare = [&, index] {
            m_resolutions[index]->complete();
            if (m_resolutions[index]->hasClaimedDeletes())
                restage(m_context, m_stager, m_load, index, *work.table);
            work.stagedFile = stagedFileOf(m_context.workspace, m_load, index);
        };
    // A table that the load creates has no defaults.
    if (m_existed[index] && PartialWrites::areNeededFor(plan))
        work.partialWrites = std::make_unique<PartialWrites>(m_stager, plan, true);
}

LoadWriter::Written LoadWriter::writeOnce() {
    for (size_t index = 0; index < m_tables.size(); ++index)
        equip(index);
    const qint64 badBefore = m_load.counts().bad;
    std::vector<qint64> recorded(m_tables.size());
    if (const auto untried =
            writeChanges(m_stager, m_tables, m_context.spillFolder(), m_context.job, [&](size_t index) {
                return isSureToBeHeld(m_context, m_load, index, m_tables[index], recorded[index]);
            }))
        return {.untried = *untried};
    m_context.job.reach("end the writes");

    Written written;
    for (size_t index = 0; index < m_tables.size(); ++index) {
        TableWork& work = m_tables[index];
        if (!work.refused.empty())
            leaveOutRefused(m_context, m_load, index, std::exchange(work.refused, {}));
        if (!checkWrittenScope(m_context, m_load, index, work))
            written.mustBeRepeated = true;
    }
    for (const auto& resolution : m_resolutions) {
        if (resolution && m_load.counts().bad > badBefore)
            resolution->removeUnusedParents();
    }
    return written;
}

LoadWriter::Written LoadWriter::writeUntilSettled() {
    bool isTentative = false;
    for (size_t index = 0; index < m_tables.size(); ++index) {
        const TableWork& work = m_tables[index];
        if (!work.shape.scope.isEmpty() && (m_load.files[index].policy().replaces() || work.table->isConfined()))
            isTentative = true;
    }
    if (!isTentative)
        return writeOnce();

    // What a new table does to be filled faster could not be taken back.
    for (const TableWork& work : m_tables)
        work.table->finishWrites();
    for (Written written;;) {
        if (m_stager.tentatively([&] {
                written = writeOnce();
                return !written.mustBeRepeated;
            }))
            return written;
        for (size_t index = 0; index < m_tables.size(); ++index)
            resolveReferences(index, true);
    }
}

} // namespace studio
