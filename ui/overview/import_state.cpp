#include "ui/overview/import_state.h"

#include "ui/common/wording.h"

namespace studio {

ImportState stateOf(const ImportOverview& import) {
    const std::optional<Load>& latest = import.latestLoad;
    if (import.error)
        return {Text::tr("Invalid"), Tone::Bad, import.error->message()};
    if (latest && latest->status == LoadStatus::Running)
        return {labelOf(latest->status), toneOf(*latest)};
    if (!import.waitingLoads.empty()) {
        const Load& waiting = import.waitingLoads.front();
        return {labelOf(waiting.status), toneOf(waiting),
                waiting.reason.isEmpty() ? Text::tr("Load %1 waits for your decision.").arg(waiting.id)
                                         : waiting.reason};
    }
    if (latest && toneOf(*latest) == Tone::Bad)
        return {labelOf(latest->status), toneOf(*latest), latest->reason};
    if (!import.owedLoads.empty())
        return {Text::tr("Rows owed"), Tone::Warn,
                Text::tr("The rows of load %1 are not in the table.").arg(import.owedLoads.front().id)};
    if (!import.unreadLoads.empty()) {
        const Load& unread = import.unreadLoads.front();
        return {Text::tr("Looks wrong"), Tone::Warn,
                Text::tr("Load %1 was applied. %2").arg(QString::number(unread.id), unread.findings.front().message)};
    }
    if (!import.stuckTasks.empty())
        return {Text::tr("Unfinished"), Tone::Warn, Text::tr("Still to do: %1.").arg(import.stuckTasks.front().title)};
    if (latest && toneOf(*latest) == Tone::Warn)
        return {labelOf(latest->status), toneOf(*latest), latest->reason};
    if (!import.leftFiles.isEmpty())
        return {Text::tr("File left"), Tone::Warn, import.leftFiles};
    if (import.isLate)
        return {Text::tr("Late"), Tone::Warn,
                import.lastApplied.isValid()
                    ? Text::tr("No load has been applied since %1.").arg(localTime(import.lastApplied))
                    : Text::tr("No load has been applied yet.")};
    if (import.isPaused)
        return {Text::tr("Paused")};
    return latest ? ImportState{labelOf(latest->status), toneOf(*latest)} : ImportState{Text::tr("Not run yet")};
}

} // namespace studio
