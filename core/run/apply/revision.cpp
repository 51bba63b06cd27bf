#include "core/run/apply/revision.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/diff/baseline.h"
#include "core/diff/comparison.h"
#include "core/diff/keyed_changes.h"
#include "core/diff/scope_forecast.h"
#include "core/history/load_folder.h"
#include "core/history/problem_writer.h"
#include "core/history/problems.h"
#include "core/run/apply/next_generation.h"
#include "core/run/restated_rows.h"

#include <unordered_set>

namespace studio {
namespace {

// Gives what the staged changes amount to, with the table as it is now.
void classifyAgain(const RunContext& context, const Load& load, size_t index, StagedReader& staged, TargetTable& table,
                   KeyedChanges::Sink sink) {
    KeyedChanges keyed(table, context.classifier(load, index), context.spillFolder(), std::move(sink));
    for (const ChangeKind kind : allChangeKinds) {
        visitChanges(staged, kind, context.job, [&](const Change& change) {
            if (kind == ChangeKind::Deleted)
                keyed.remove(change);
            else
                keyed.write(change);
        });
    }
    keyed.flush();
}

bool isAsStaged(const RunContext& context, const Load& load, size_t index, TargetTable& table, qint64 rows) {
    const FilePlan& plan = context.definition.files[index];
    const Classifier classifier = context.classifier(load, index);
    StagedReader staged(stagedFileOf(context.workspace, load, index));
    if (rows != load.files[index].tableRows || staged.layout().otherColumns != table.otherColumns())
        return false;
    if (rows == 0 && plan.scope.isEmpty() && !plan.policy().marksDeletes())
        return true;
    bool isSame = plan.policy().isKeyed();
    for (const ChangeKind kind : allChangeKinds) {
        if (!isSame)
            break;
        const bool deletes = kind == ChangeKind::Deleted;
        RowFinder finder(table, deletes && classifier.deletesWholeRows(), context.spillFolder(),
                         [&](const Change& change, const StoredRow& stored) {
                             isSame = isSame && change.before == stored.values && (!deletes || stored.isInScope);
                         });
        visitChanges(staged, kind, context.job, [&](const Change& change) { finder.ask(change); });
        finder.flush();
    }
    return isSame;
}

// Rows for a table that the load creates do not keep their source, so their values stand in for it.
std::string sourceFromValues(const Change& change, const FilePlan& plan, const QStringList& headers) {
    std::vector<Value> values;
    decodeRow(change.after, values);
    std::vector<std::string> texts(size_t(headers.size()));
    for (size_t column = 0; column < plan.columns.size(); ++column) {
        const qsizetype field = findField(plan.columns[column].from, headers);
        if (field >= 0 && plan.columns[column].isRead())
            texts[size_t(field)] = values[column].toText();
    }
    ByteWriter bytes;
    for (const std::string& text : texts)
        encodeRow(std::array{Value::ofText(text)}, bytes);
    return std::string(bytes.view());
}

void recordFaults(const RunContext& context, Load& load, size_t index, std::vector<FaultyChange> faults,
                  Verdict verdict, const DescribeFault& describe) {
    const FilePlan& plan = context.definition.files[index];
    std::ranges::sort(faults, {}, &FaultyChange::rowNumber);
    ProblemWriter writer(context.history, load, int(index), plan.statusColumn);
    ByteWriter buffer;
    for (const FaultyChange& fault : faults) {
        const Change change = fault.change(buffer);
        const Finding finding = describe(fault);
        ByteWriter findings;
        encodeFindings({&finding, 1}, findings);
        const std::string standIn =
            change.source.empty() ? sourceFromValues(change, plan, load.files[index].headers) : "";
        writer.add({.key = change.key,
                    .rowNumber = change.rowNumber,
                    .line = change.line,
                    .verdict = verdict,
                    .source = change.source.empty() ? standIn : change.source,
                    .findings = findings.view()});
    }
    writer.finish();
}

// Each row that has a warning, and whether one of them has this cause.
std::unordered_map<qint64, bool> warnedRows(const RunContext& context, const Load& load, size_t index,
                                            const QString& cause) {
    std::unordered_map<qint64, bool> rows;
    for (const qint64 id : findProblems(
             context.workspace, {.load = load.id, .kind = ProblemKind::Warn, .fileIndex = int(index)}, context.job)) {
        for (const Problem& warning : problemsById(context.history, ProblemKind::Warn, {&id, 1}))
            rows[warning.rowNumber] |= warning.cause == cause;
    }
    return rows;
}

} // namespace

void restage(const RunContext& context, Stager& stager, Load& load, size_t fileIndex, TargetTable& table) {
    const FilePlan& plan = context.definition.files[fileIndex];
    LoadFile& file = load.files[fileIndex];
    const bool overwrites = plan.policy().isKeyed() || plan.policy().replaces();
    if (!overwrites && plan.scope.isEmpty())
        return;
    const qint64 rows = table.countRows();
    const bool isOutdated = overwrites && !isAsStaged(context, load, fileIndex, table, rows);
    file.tableRows = rows;
    if (!isOutdated)
        return;
    NextGeneration revision(context, load, fileIndex, table.otherColumns());
    SpillPile pile(context.spillFolder());
    std::vector<FaultyChange> unknown;
    if (plan.policy().replaces()) {
        revision.keep(ChangeKind::Added);
        auto coverage = coverageOf(plan, revision.old.layout());
        const auto around = coverage ? stager.openTable(shapeAround(plan, *coverage)) : nullptr;
        stageReplacedRows(around ? *around : table, coverage ? &*coverage : nullptr,
                          [&](const Change& change) { revision.next.add(ChangeKind::Deleted, change); });
        file.coveredRows = revision.next.count(ChangeKind::Deleted);
    } else {
        context.history.log(load.id, Text::tr("%1 was edited from outside after the load was staged, so the changes "
                                              "were compared with it again.")
                                         .arg(quoted(plan.table)));
        classifyAgain(context, load, fileIndex, revision.old, table, [&](const ClassifiedChange& row) {
            if (!plan.policy().addsRows() && !row.wasInScope)
                unknown.emplace_back(ChangeKind::Added, row.change, QString(), pile);
            else if (row.kind)
                revision.next.add(*row.kind, row.change);
            else
                ++file.counts.unchanged;
        });
    }
    revision.finish(std::nullopt);
    if (plan.filtersUnknownKeys)
        file.counts.filtered += std::ssize(unknown);
    else if (!unknown.empty())
        leaveOutAsBad(context, load, fileIndex, std::move(unknown),
                      [&](const FaultyChange&) { return unknownKeyFinding(plan); });
}

void leaveOutDeletes(const RunContext& context, Load& load, size_t fileIndex) {
    LoadFile& file = load.files[fileIndex];
    file.deletes = false;
    if (file.counts.deleted == 0)
        return;
    NextGeneration revision(context, load, fileIndex);
    revision.keep(ChangeKind::Added);
    revision.keep(ChangeKind::Changed);
    KeysInDoubt kept;
    visitChanges(revision.old, ChangeKind::Deleted, context.job,
                 [&](const Change& change) { kept.emplace(change.key, true); });
    revision.finish(kept);
}

void leaveOutAsBad(const RunContext& context, Load& load, size_t index, std::vector<FaultyChange> faults,
                   const DescribeFault& describe) {
    NextGeneration revision(context, load, index);
    KeysInDoubt doubts;
    std::unordered_set<qint64> rowNumbers;
    ByteWriter buffer;
    for (const FaultyChange& fault : faults) {
        rowNumbers.insert(fault.rowNumber);
        doubts.emplace(fault.change(buffer).key, fault.kind == ChangeKind::Changed);
    }
    buffer = {};
    for (const ChangeKind kind : allChangeKinds)
        revision.keep(kind, rowNumbers);
    revision.finish(doubts);
    const qint64 newBadBefore = load.files[index].newBad;
    recordFaults(context, load, index, std::move(faults), Verdict::Bad, describe);
    load.files[index].newlyRefused += load.files[index].newBad - newBadBefore;
    load.files[index].counts.warned -= countRefusedWarnRows(context.history, load, int(index));
}

void leaveOutRefused(const RunContext& context, Load& load, size_t fileIndex, std::vector<FaultyChange> refused) {
    leaveOutAsBad(context, load, fileIndex, std::move(refused), [](const FaultyChange& refusal) {
        return Finding{
            {}, Text::tr("The database refused the row: %1").arg(refusal.reason), Text::tr("refused by the database")};
    });
}

void leaveOutOfScope(const RunContext& context, Load& load, size_t fileIndex, std::vector<FaultyChange> outside) {
    const ModePolicy policy = load.files[fileIndex].policy();
    const Finding finding = policy.isKeyed() ? outsideIndexFinding() : outsideScopeFinding(policy);
    leaveOutAsBad(context, load, fileIndex, std::move(outside), [&](const FaultyChange&) { return Finding(finding); });
}

void warnOfScope(const RunContext& context, Load& load, size_t fileIndex, std::vector<FaultyChange> outside) {
    const Finding finding = outsideScopeFinding(load.files[fileIndex].policy());
    const auto warned = warnedRows(context, load, fileIndex, finding.cause);
    std::erase_if(outside,
                  [&](const FaultyChange& one) { return warned.contains(one.rowNumber) && warned.at(one.rowNumber); });
    if (outside.empty())
        return;
    NextGeneration revision(context, load, fileIndex);
    KeysInDoubt doubts;
    ByteWriter buffer;
    for (const FaultyChange& fault : outside) {
        doubts.emplace(fault.change(buffer).key, false);
        // It is about to be counted again.
        load.files[fileIndex].counts.warned -= warned.contains(fault.rowNumber) ? 1 : 0;
    }
    for (const ChangeKind kind : allChangeKinds)
        revision.keep(kind);
    revision.finish(doubts);
    recordFaults(context, load, fileIndex, std::move(outside), Verdict::Good,
                 [&](const FaultyChange&) { return Finding(finding); });
}

} // namespace studio
