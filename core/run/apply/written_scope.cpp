#include "core/run/apply/written_scope.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/diff/row_finder.h"
#include "core/history/load_folder.h"
#include "core/run/apply/revision.h"

#include <unordered_map>

namespace studio {
namespace {

// `unfound` gets those that a partial index leaves out, and that every load would add once more.
std::vector<FaultyChange> outsideByKey(const RunContext& context, StagedReader& staged, TableWork& work,
                                       std::vector<FaultyChange>& unfound) {
    std::vector<FaultyChange> outside;
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Changed}) {
        RowFinder finder(*work.table, false, context.spillFolder(), [&](const Change& change, const StoredRow& stored) {
            if (stored.values.empty() ? work.table->isConfined() : !stored.isInScope)
                (stored.values.empty() ? unfound : outside).emplace_back(kind, change, QString(), *work.pile);
        });
        staged.read(kind, [&](std::span<const Change> changes) {
            context.job.stopIfCancelled();
            for (const Change& change : changes)
                finder.ask(change);
        });
        finder.flush();
    }
    return outside;
}

// Without a key, they are the added rows that the scope has no match for.
std::vector<FaultyChange> outsideByValues(const RunContext& context, StagedReader& staged, TableWork& work) {
    std::unordered_map<uint64_t, qint64> unmatched;
    const auto visitAdded = [&](const std::function<void(const Change&, qint64&)>& visit) {
        staged.read(ChangeKind::Added, [&](std::span<const Change> changes) {
            context.job.stopIfCancelled();
            for (const Change& change : changes)
                visit(change, unmatched[hashOf(change.after).low]);
        });
    };
    visitAdded([](const Change&, qint64& count) { ++count; });
    ByteWriter bytes;
    work.table->scanWholeRows([&](Values row) {
        bytes.clear();
        encodeRow(row.first(work.shape.columns.size()), bytes);
        if (const auto added = unmatched.find(hashOf(bytes.view()).low); added != unmatched.end())
            --added->second;
    });
    std::vector<FaultyChange> outside;
    visitAdded([&](const Change& change, qint64& count) {
        if (count-- > 0)
            outside.emplace_back(ChangeKind::Added, change, QString(), *work.pile);
    });
    return outside;
}

} // namespace

bool checkWrittenScope(const RunContext& context, Load& load, size_t fileIndex, TableWork& work) {
    LoadFile& file = load.files[fileIndex];
    if (work.shape.scope.isEmpty())
        return true;
    const qint64 foreseenDrift = file.scopeDrift;
    file.scopeDrift += work.table->countRows() - file.rowsAfter();
    const bool isKeyed = file.policy().isKeyed();
    // With a key, rows can also enter the scope, and hide in the count those that left it.
    if (isKeyed ? file.scopeDrift == 0 && foreseenDrift == 0 && file.generation == 0 : file.scopeDrift >= foreseenDrift)
        return true;

    StagedReader staged(stagedFileOf(context.workspace, load, fileIndex));
    std::vector<FaultyChange> unfound;
    std::vector<FaultyChange> outside =
        isKeyed ? outsideByKey(context, staged, work, unfound) : outsideByValues(context, staged, work);
    if (!unfound.empty()) {
        leaveOutOfScope(context, load, fileIndex, std::move(unfound));
        return false;
    }
    if (!isKeyed && std::ssize(outside) != -file.scopeDrift) {
        const QString trouble = Text::tr("Once written, %1 of the rows do not meet the \"scope\". The table has no key "
                                         "and does not hold the rows as they were sent, so they cannot be told apart.")
                                    .arg(grouped(-file.scopeDrift));
        if (work.replaces)
            fail(ErrorKind::Input, file.table, trouble, "scope");
        context.history.log(load.id, trouble);
    } else if (work.replaces) {
        file.scopeDrift = 0;
        leaveOutOfScope(context, load, fileIndex, std::move(outside));
        return false;
    } else if (!outside.empty()) {
        warnOfScope(context, load, fileIndex, std::move(outside));
    }
    return true;
}

} // namespace studio
