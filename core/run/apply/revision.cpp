#include "core/run/apply/revision.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/diff/baseline.h"
#include "core/diff/row_finder.h"
#include "core/history/load_folder.h"
#include "core/history/problem_writer.h"

#include <map>
#include <unordered_set>

namespace studio {
namespace {

// Keys whose rows will not be as the baseline expects: each is either in the table or not.
using KeysInDoubt = std::map<std::string, bool, std::less<>>;

void visitChanges(StagedReader& staged, ChangeKind kind, const Job& job,
                  const std::function<void(const Change&)>& visit) {
    staged.read(kind, [&](std::span<const Change> changes) {
        job.stopIfCancelled();
        std::ranges::for_each(changes, visit);
    });
}

// Opens the file's next generation, and fills it from the current one.
class Revision {
public:
    Revision(const RunContext& context, Load& load, size_t index, const std::optional<StagedLayout>& layout = {})
        : old(stagedFileOf(context.workspace, load, index)),
          next(stagedFileOf(context.workspace, withNextGeneration(load, index), index), layout.value_or(old.layout())),
          m_oldBaseline(nextBaselineOf(context.workspace, load, index)), m_context(context), m_load(load),
          m_index(index), m_file(load.files[index]) {
        ++m_file.generation;
    }

    // Without `doubts`, the load leaves no baseline.
    void finish(const std::optional<KeysInDoubt>& doubts) {
        next.finish();
        makeDurable(m_context.workspace.loadFolder(m_load.id));
        m_file.counts.added = next.count(ChangeKind::Added);
        m_file.counts.changed = next.count(ChangeKind::Changed);
        m_file.counts.deleted = m_file.deletes ? next.count(ChangeKind::Deleted) : 0;
        const QString path = nextBaselineOf(m_context.workspace, m_load, m_index);
        QFile::remove(path);
        if (doubts)
            reviseBaseline(path, *doubts);
    }

    StagedReader old;
    StagedWriter next;

private:
    static Load withNextGeneration(Load load, size_t index) {
        ++load.files[index].generation;
        return load;
    }

    void reviseBaseline(const QString& path, const KeysInDoubt& doubts) {
        const QString seal = m_file.fingerprint + m_file.nextToken;
        const auto baseline = Baseline::read(m_oldBaseline, seal);
        if (!baseline)
            return;
        BaselineWriter revised(path, seal);
        Baseline::Cursor entries(*baseline);
        for (const auto& [key, isInTable] : doubts) {
            for (; entries.current() != nullptr && entries.current()->key <= key; entries.advance()) {
                if (entries.current()->key != key)
                    revised.add(entries.current()->key, entries.current()->record);
            }
            if (isInTable)
                revised.add(key, {});
        }
        for (; entries.current() != nullptr; entries.advance())
            revised.add(entries.current()->key, entries.current()->record);
        revised.finish();
    }

    QString m_oldBaseline;
    const RunContext& m_context;
    Load& m_load;
    size_t m_index;
    LoadFile& m_file;
};

// Calls `answer` with each change and the table's row for its key.
void compareWithTable(StagedReader& staged, ChangeKind kind, TargetTable& table, bool marksDeletes, const Job& job,
                      RowFinder::Answer answer) {
    RowFinder finder(table, kind == ChangeKind::Deleted && !marksDeletes, std::move(answer));
    visitChanges(staged, kind, job, [&](const Change& change) { finder.ask(change); });
    finder.flush();
}

bool isAsStaged(const RunContext& context, const Load& load, size_t index, TargetTable& table) {
    const FilePlan& plan = context.definition.files[index];
    StagedReader staged(stagedFileOf(context.workspace, load, index));
    const qint64 rows = table.countRows();
    if (rows != load.files[index].tableRows || staged.layout().otherColumns != table.otherColumns())
        return false;
    if (rows == 0 && plan.scope.isEmpty() && plan.markDeleted.isEmpty())
        return true;
    bool isSame = plan.mode != Mode::Replace;
    for (const ChangeKind kind : allChangeKinds) {
        if (isSame)
            compareWithTable(staged, kind, table, !plan.markDeleted.isEmpty(), context.job,
                             [&](const Change& change, const StoredRow& stored) {
                                 isSame = isSame && change.before == stored.values;
                             });
    }
    return isSame;
}

// Adds `step` to the count of each column that the change empties.
void countBlanked(LoadFile& file, const Change& change, int step) {
    std::vector<Value> before;
    std::vector<Value> after;
    decodeRow(change.before, before);
    decodeRow(change.after, after);
    for (size_t column = 0; column < file.blanked.size(); ++column)
        file.blanked[column] += after[column].isNull() && !before[column].isNull() ? step : 0;
}

void restageWholeTable(Revision& revision, TargetTable& table, const Job& job) {
    visitChanges(revision.old, ChangeKind::Added, job,
                 [&](const Change& change) { revision.next.add(ChangeKind::Added, change); });
    ByteWriter bytes;
    table.scanWholeRows([&](Values row) {
        bytes.clear();
        encodeRow(row, bytes);
        revision.next.add(ChangeKind::Deleted, {.before = bytes.view()});
    });
}

void restageByKey(Revision& revision, LoadFile& file, bool marksDeletes, TargetTable& table, const Job& job) {
    std::ranges::fill(file.blanked, 0);
    std::vector<Value> before;
    for (const ChangeKind kind : allChangeKinds) {
        compareWithTable(revision.old, kind, table, marksDeletes, job, [&](Change change, const StoredRow& stored) {
            change.before = stored.values;
            before.clear();
            decodeRow(change.before, before);
            const bool isThere = !before.empty() && (!marksDeletes || before.back().isNull());
            if (kind == ChangeKind::Deleted && isThere && stored.isInScope) {
                // Marking a row must not also put back the values that it had when the load was staged.
                ByteWriter marked;
                if (marksDeletes) {
                    std::vector<Value> after;
                    decodeRow(change.after, after);
                    before.back() = after.back();
                    encodeRow(before, marked);
                }
                change.after = marked.view();
                revision.next.add(kind, change);
            } else if (kind != ChangeKind::Deleted && change.before == change.after) {
                ++file.counts.unchanged;
            } else if (kind != ChangeKind::Deleted) {
                revision.next.add(isThere ? ChangeKind::Changed : ChangeKind::Added, change);
                if (isThere)
                    countBlanked(file, change, 1);
            }
        });
    }
}

// Rows for a table that the load creates do not keep their source, so their values stand in for it.
std::string sourceFromValues(const Change& change, const FilePlan& plan, const QStringList& headers) {
    std::vector<Value> values;
    decodeRow(change.after, values);
    std::vector<std::string> texts(size_t(headers.size()));
    for (size_t column = 0; column < plan.columns.size(); ++column) {
        const qsizetype field = findField(plan.columns[column].from, headers);
        if (field >= 0 && plan.columns[column].expression.isEmpty())
            texts[size_t(field)] = values[column].toText();
    }
    ByteWriter bytes;
    for (const std::string& text : texts)
        encodeRow(std::array{Value::ofText(text)}, bytes);
    return std::string(bytes.view());
}

void recordRefusals(const RunContext& context, Load& load, size_t index, const std::vector<RefusedChange>& refused) {
    const FilePlan& plan = context.definition.files[index];
    ProblemWriter writer(context.history, load, int(index), plan.statusColumn);
    for (const RefusedChange& refusal : refused) {
        const Change change = refusal.change();
        const Finding finding{
            {}, Text::tr("The database refused the row: %1").arg(refusal.reason), Text::tr("refused by the database")};
        ByteWriter findings;
        encodeFindings({&finding, 1}, findings);
        const std::string source = change.source.empty() ? sourceFromValues(change, plan, load.files[index].headers)
                                                         : std::string(change.source);
        writer.add({.key = change.key,
                    .rowNumber = change.rowNumber,
                    .line = change.line,
                    .verdict = Verdict::Bad,
                    .source = source,
                    .findings = findings.view()});
    }
    writer.finish();
    load.files[index].counts.warned -= countRefusedWarnRows(context.history, load, int(index));
}

} // namespace

void restage(const RunContext& context, Load& load, size_t fileIndex, TargetTable& table) {
    const FilePlan& plan = context.definition.files[fileIndex];
    if (plan.mode == Mode::Append || isAsStaged(context, load, fileIndex, table))
        return;
    LoadFile& file = load.files[fileIndex];
    Revision revision(context, load, fileIndex, StagedLayout{TableShape::of(plan).columnNames(), table.otherColumns()});
    if (plan.mode == Mode::Replace) {
        restageWholeTable(revision, table, context.job);
    } else {
        context.history.log(load.id, Text::tr("%1 was edited from outside after the load was staged, so the changes "
                                              "were compared with it again.")
                                         .arg(quoted(plan.table)));
        restageByKey(revision, file, !plan.markDeleted.isEmpty(), table, context.job);
    }
    file.tableRows = table.countRows();
    revision.finish(std::nullopt);
}

void leaveOutDeletes(const RunContext& context, Load& load, size_t fileIndex) {
    LoadFile& file = load.files[fileIndex];
    file.deletes = false;
    if (file.counts.deleted == 0)
        return;
    Revision revision(context, load, fileIndex);
    KeysInDoubt kept;
    for (const ChangeKind kind : allChangeKinds) {
        visitChanges(revision.old, kind, context.job, [&](const Change& change) {
            if (kind == ChangeKind::Deleted)
                kept.emplace(change.key, true);
            else
                revision.next.add(kind, change);
        });
    }
    revision.finish(kept);
}

void leaveOutRefused(const RunContext& context, Load& load, size_t fileIndex, std::vector<RefusedChange> refused) {
    std::ranges::sort(refused, {}, [](const RefusedChange& one) { return one.change().rowNumber; });
    Revision revision(context, load, fileIndex);
    KeysInDoubt doubts;
    std::unordered_set<qint64> rowNumbers;
    for (const RefusedChange& refusal : refused) {
        const Change change = refusal.change();
        rowNumbers.insert(change.rowNumber);
        doubts.emplace(change.key, refusal.kind == ChangeKind::Changed);
        if (refusal.kind == ChangeKind::Changed)
            countBlanked(load.files[fileIndex], change, -1);
    }
    for (const ChangeKind kind : allChangeKinds) {
        visitChanges(revision.old, kind, context.job, [&](const Change& change) {
            if (kind == ChangeKind::Deleted || !rowNumbers.contains(change.rowNumber))
                revision.next.add(kind, change);
        });
    }
    revision.finish(doubts);
    recordRefusals(context, load, fileIndex, refused);
}

} // namespace studio
