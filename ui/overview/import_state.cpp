#include "ui/overview/import_state.h"

#include "core/store/missing_permissions.h"
#include "ui/common/window_words.h"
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
        return {labelOf(waiting.status), toneOf(waiting), whyItWaits(waiting)};
    }
    if (latest && toneOf(*latest) == Tone::Bad)
        return {labelOf(latest->status), toneOf(*latest), inWindowWords(latest->reason)};
    if (!import.owedLoads.empty())
        return {Text::tr("Rows owed"), Tone::Warn,
                Text::tr("The rows of load %1 are not in the table.").arg(import.owedLoads.front().id)};
    if (!import.unreadLoads.empty())
        return {Text::tr("Looks wrong"), Tone::Warn, whyItLooksWrong(import.unreadLoads.front())};
    if (!import.stuckTasks.empty())
        return {Text::tr("Unfinished"), Tone::Warn, Text::tr("Still to do: %1.").arg(import.stuckTasks.front().title)};
    if (latest && toneOf(*latest) == Tone::Warn)
        return {labelOf(latest->status), toneOf(*latest), inWindowWords(latest->reason)};
    if (!import.missing.isEmpty())
        return {Text::tr("Not allowed here"), Tone::Warn, errorOfMissing(import.missing).message()};
    if (!import.leftFiles.isEmpty())
        return {Text::tr("File left"), Tone::Warn, import.leftFiles};
    if (import.isLate)
        return {Text::tr("Late"), Tone::Warn, whyItIsLate(import)};
    if (import.badRows.newCount > 0)
        return {Text::tr("Bad rows"), Tone::Warn, describeOpenBadRows(import.badRows)};
    if (import.isPaused)
        return {Text::tr("Paused")};
    return latest ? ImportState{labelOf(latest->status), toneOf(*latest)} : ImportState{Text::tr("Not run yet")};
}

QString whyItWaits(const Load& load) {
    return load.reason.isEmpty() ? Text::tr("Load %1 waits for your decision.").arg(load.id) : load.reason;
}

QString whyItLooksWrong(const Load& load) {
    return Text::tr("Load %1 was applied. %2").arg(QString::number(load.id), load.findings.front().message);
}

QString whyItIsLate(const ImportOverview& import) {
    return import.lastApplied.isValid()
               ? Text::tr("No load has been applied since %1.").arg(localTime(import.lastApplied))
               : Text::tr("No load has been applied yet.");
}

QString describeOpenBadRows(const OpenBadRows& bad) {
    if (bad.count == 1)
        return bad.newCount > 0 ? Text::tr("1 row is newly bad.") : Text::tr("1 row is still bad.");
    if (bad.newCount == bad.count)
        return Text::tr("%1 rows are newly bad.").arg(localNumber(bad.count));
    return bad.newCount > 0 ? Text::tr("%1 rows are still bad, %2 of them new.")
                                  .arg(localNumber(bad.count), localNumber(bad.newCount))
                            : Text::tr("%1 rows are still bad.").arg(localNumber(bad.count));
}

} // namespace studio
