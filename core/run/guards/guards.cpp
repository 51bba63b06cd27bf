#include "core/run/guards/guards.h"

#include "core/history/load_folder.h"
#include "core/run/guards/guard.h"

namespace studio {
namespace {

// A held load gives its reasons in this order.
const std::vector<GuardKind>& guardKinds() {
    static const std::vector kinds{
        doubtfulFileGuard(),    otherSheetGuard(),    missedTotalsGuard(), deletedRowsGuard(), newBadRowsGuard(),
        unprotectedRowsGuard(), blankedValuesGuard(), lostKeysGuard(),     othersRowsGuard(),  findingsGuard()};
    return kinds;
}

using GuardsOnDuty = std::vector<std::pair<const GuardKind*, std::unique_ptr<Guard>>>;

// Each kind of change is read once at most, however many guards ask for it.
void showChanges(const RunContext& context, const Load& load, size_t index, const GuardsOnDuty& guards) {
    std::optional<StagedReader> staged;
    for (const ChangeKind kind : allChangeKinds) {
        std::vector<Guard*> visitors;
        for (const auto& [guardKind, guard] : guards) {
            if (guard->visits(kind))
                visitors.push_back(guard.get());
        }
        if (visitors.empty() || (kind == ChangeKind::Deleted && !load.files[index].deletes))
            continue;
        if (!staged)
            staged.emplace(stagedFileOf(context.workspace, load, index));
        staged->read(kind, [&](std::span<const Change> changes) {
            context.job.stopIfCancelled();
            for (Guard* visitor : visitors)
                visitor->visit(kind, changes);
        });
    }
}

QString reasonPrefix(const Load& load, size_t index) {
    return load.files.size() > 1 ? load.files[index].table + ": " : QString();
}

QStringList guardsThatHeld(const Load& load, size_t index) {
    if (const auto& stored = load.files[index].heldBy)
        return *stored;
    // Version 0.1 named them only in the reason.
    QStringList ids;
    for (const QString& line : load.reason.split('\n')) {
        for (const GuardKind& kind : guardKinds()) {
            if (line.startsWith(reasonPrefix(load, index)) && line.endsWith(" (" + kind.id + ')'))
                ids << kind.id;
        }
    }
    return ids;
}

} // namespace

std::vector<TrippedGuard> trippedGuards(const RunContext& context, const Load& load, Stager* stager) {
    std::vector<TrippedGuard> tripped;
    for (size_t index = 0; index < load.files.size(); ++index) {
        GuardsOnDuty guards;
        for (const GuardKind& kind : guardKinds()) {
            if (const auto limit = kind.hasLimit ? context.definition.guards.limit(kind.id) : 0)
                guards.emplace_back(&kind, kind.make({context, load, context.definition.files[index], load.files[index],
                                                      stager, *limit}));
        }
        showChanges(context, load, index, guards);
        for (const auto& [kind, guard] : guards) {
            if (const QString reason = guard->reason(); !reason.isEmpty())
                tripped.push_back(
                    {kind->id, kind->hasSetting ? kind->id : QString(), index, reasonPrefix(load, index) + reason});
        }
    }
    return tripped;
}

void hold(Load& load, const std::vector<TrippedGuard>& tripped) {
    for (size_t index = 0; index < load.files.size(); ++index) {
        QStringList ids = guardsThatHeld(load, index);
        for (const TrippedGuard& guard : tripped) {
            if (guard.fileIndex == index && !ids.contains(guard.id))
                ids << guard.id;
        }
        load.files[index].heldBy = ids;
    }
    QStringList reasons;
    for (const TrippedGuard& guard : tripped)
        reasons << (guard.setting.isEmpty() ? guard.reason : guard.reason + " (" + guard.setting + ')');
    transition(load, LoadStatus::Held, reasons.join('\n'));
    load.errorSetting = tripped.front().setting;
}

bool tripsAnotherGuard(const Load& load, const std::vector<TrippedGuard>& tripped) {
    return std::ranges::any_of(
        tripped, [&](const TrippedGuard& guard) { return !guardsThatHeld(load, guard.fileIndex).contains(guard.id); });
}

std::optional<qint64> badRowsToSpare(const Definition& definition, const Load& load, size_t fileIndex) {
    const QString id = newBadRowsGuard().id;
    const auto limit = definition.guards.limit(id);
    if (!limit || guardsThatHeld(load, fileIndex).contains(id))
        return std::nullopt;
    const LoadFile& file = load.files[fileIndex];
    return mostRowsWithin(*limit, file.counts.read) - file.newBad;
}

} // namespace studio
