#include "core/triage/follow_up.h"

#include "core/base/hash.h"
#include "core/edit/guard_edits.h"
#include "core/history/load_folder.h"
#include "core/history/unread_findings.h"
#include "core/query/problem_export.h"
#include "core/run/check.h"
#include "core/write/formatter.h"

namespace studio {
namespace {

bool appliesAFileOnce(const Load& load) {
    return std::ranges::any_of(load.files, [](const LoadFile& file) { return file.policy().appliesAFileOnce(); });
}

// A later file would be turned back by this one's rows. In mode append, later corrections would be added twice.
bool overtakes(const Load& later, const Load& load) {
    return later.id > load.id && std::ranges::any_of(load.files, [&](const LoadFile& file) {
               return file.policy().appliesAFileOnce() == isOfMendedRows(later);
           });
}

// The newest load nearly always settles it, so older ones are read only as far as needed.
bool isOvertaken(const Workspace& workspace, const Load& load) {
    History history(workspace);
    for (qint64 limit = 1;; limit *= 4) {
        const std::vector<Load> newest = history.loadsWithStatus(LoadStatus::Applied, load.importName, limit);
        if (std::ranges::any_of(newest, [&](const Load& later) { return overtakes(later, load); }))
            return true;
        if (qint64(newest.size()) < limit || newest.back().id <= load.id)
            return false;
    }
}

Load loadRows(const Workspace& workspace, const Load& load, const std::vector<Problem>& rows, bool needsApproval,
              const Job& job) {
    const Definition definition = checkImport(workspace, load.importName);
    const QString folder = archiveKey(load.importName) + "/edit-" + randomToken().left(8);
    RunRequest request{.importName = load.importName,
                       .stageOnly = needsApproval || load.status != LoadStatus::Applied || isOvertaken(workspace, load),
                       .noDeletes = true};
    for (const Problem& row : rows) {
        const QString& table = load.files[size_t(row.fileIndex)].table;
        if (std::ranges::count(definition.files, table, &FilePlan::table) == 0)
            fail(ErrorKind::Usage, {}, Text::tr("The import no longer loads the table %1.").arg(table));
    }
    for (const FilePlan* entry : definition.entries()) {
        const auto file = std::ranges::find(load.files, entry->table, &LoadFile::table);
        const QString name =
            entry->entry == 0 ? "edited-rows.csv" : QString("edited-rows-%1.csv").arg(entry->entry + 1);
        request.files << workspace.files().placeFor(folder + '/' + name);
        writeRows(*exportOfProblems(load, int(file - load.files.begin()), rows), request.files.back(),
                  WriteMode::Create, {.protectsFormulas = true}, job);
    }
    workspace.files().keep(folder);
    return runImport(workspace, request, job);
}

// A malformed row is left out, since no cure mends it and an export would pad it.
std::vector<Problem> rowsWithBadValues(const Workspace& workspace, const Load& load, const Job& job) {
    History history(workspace, job);
    std::vector<Problem> rows =
        problemsById(history, ProblemKind::Bad, findProblems(workspace, {.load = load.id}, job));
    std::erase_if(rows, [](const Problem& row) { return row.column.isEmpty(); });
    return rows;
}

RunRequest requestToRepeat(const Workspace& workspace, const Load& load, bool needsApproval) {
    const bool isDryRun = load.isDryRun || isOvertaken(workspace, load);
    const bool wasKeptOut =
        load.status == LoadStatus::Staged || load.status == LoadStatus::Refused || load.status == LoadStatus::Undone;
    return {.dryRun = isDryRun,
            .stageOnly = !isDryRun && (wasKeptOut || needsApproval),
            .noDeletes = hadDeletesLeftOut(load)};
}

} // namespace

bool isOfMendedRows(const Load& load) {
    return std::ranges::any_of(load.files, [](const LoadFile& file) { return !file.kind.isWhole; });
}

bool canLoadSomeRows(const Load& load) {
    return std::ranges::all_of(load.files, [](const LoadFile& file) { return file.policy().canLeaveOutDeletes(); });
}

bool isHeldForFindings(const Load& load) {
    QStringList guards;
    for (const LoadFile& file : load.files)
        guards << file.heldBy.value_or(QStringList());
    guards.removeDuplicates();
    return load.status == LoadStatus::Held && guards == QStringList{"onFinding"};
}

bool hadDeletesLeftOut(const Load& load) {
    return canLoadSomeRows(load) &&
           std::ranges::any_of(load.files, [](const LoadFile& file) { return !file.deletes && file.kind.mayDelete; });
}

Load loadMendedRows(const Workspace& workspace, const Load& load, const std::vector<Problem>& rows, const Job& job) {
    return loadRows(workspace, load, rows, false, job);
}

Load loadWithCure(const Workspace& workspace, const Load& load, const Cure& cure, const QString& answer,
                  const Job& job) {
    cure.apply(answer);
    // The same file is never appended twice, so its bad rows must come alone.
    if (load.status == LoadStatus::Applied && appliesAFileOnce(load) && canLoadSomeRows(load))
        return loadRows(workspace, load, rowsWithBadValues(workspace, load, job), cure.needsApproval, job);
    return rerunLoad(workspace, load.id, requestToRepeat(workspace, load, cure.needsApproval), job);
}

bool failsAChangeTest(const Problem& problem, const FilePlan& plan) {
    return std::ranges::count(plan.changeTests, problem.cause, &RowTest::reason) > 0;
}

Load loadAcceptingChanges(const Workspace& workspace, const Load& load, const FoundRows& badRows, const Job& job) {
    RunRequest request = requestToRepeat(workspace, load, false);
    const auto accept = [&](const FoundRow& row) {
        const auto& problem = row.as<Problem>();
        request.accepted.rows.emplace(size_t(problem.fileIndex), problem.key);
    };
    badRows.read(accept, job);
    return rerunLoad(workspace, load.id, request, job);
}

Load silenceFinding(const Workspace& workspace, const Load& load, const LoadFinding& finding, const Job& job) {
    const Lock editing = workspace.lockForEditing();
    saveImport(workspace, edited(workspace.readImport(load.importName), ignoreFinding(finding.kind, finding.column)));
    if (load.isWaiting())
        return rerunLoad(workspace, load.id, requestToRepeat(workspace, load, true), job);
    const Guards guards = skimImport(workspace, load.importName).guards;
    if (std::ranges::all_of(load.findings,
                            [&](const LoadFinding& one) { return guards.ignores(one.kind, {one.column}); })) {
        History history(workspace, job);
        markFindingsRead(history, load);
    }
    return load;
}

} // namespace studio
