#include "core/history/load_state.h"

#include "core/history/load.h"

namespace studio {

const std::vector<LoadState>& loadStates() {
    using enum LoadStatus;
    static const std::vector<LoadState> states{
        {.status = Running,
         .name = "running",
         .hasRows = false,
         .next = {Applied, Staged, Held, DryRun, Failed, Cancelled, Interrupted}},
        {.status = Applied, .name = "applied", .next = {Undone}},
        {.status = Staged,
         .name = "staged",
         .waits = true,
         .onceSuperseded = Owed::Person,
         .next = {Applied, Held, Refused, Superseded}},
        {.status = Held,
         .name = "held",
         .waits = true,
         .isTrouble = true,
         .onceSuperseded = Owed::Replay,
         .next = {Applied, Held, Refused, Superseded}},
        {.status = DryRun, .name = "dry-run"},
        {.status = Failed, .name = "failed", .hasRows = false, .isTrouble = true, .next = {Refused}},
        {.status = Cancelled, .name = "cancelled", .hasRows = false},
        {.status = Interrupted, .name = "interrupted", .hasRows = false},
        {.status = Refused, .name = "refused"},
        {.status = Superseded, .name = "superseded", .next = {Refused}},
        {.status = Undone, .name = "undone"}};
    return states;
}

const LoadState& stateOf(LoadStatus status) {
    return *std::ranges::find(loadStates(), status, &LoadState::status);
}

std::optional<LoadStatus> loadStatusNamed(const QString& name) {
    const auto found = std::ranges::find_if(loadStates(), [&](const LoadState& state) { return name == state.name; });
    return found == loadStates().end() ? std::nullopt : std::optional(found->status);
}

void transition(Load& load, LoadStatus next, const QString& reason) {
    if (std::ranges::count(stateOf(load.status).next, next) == 0)
        fail(ErrorKind::Input, {},
             Text::tr("Load %1 is %2, so it cannot become %3.")
                 .arg(QString::number(load.id), nameOf(load.status), nameOf(next)));
    load.owed =
        next == LoadStatus::Superseded && load.comesOnce() ? stateOf(load.status).onceSuperseded : Owed::Nothing;
    load.hasLostRows = load.status != LoadStatus::Running && !load.hasRows();
    load.status = next;
    load.reason = reason;
    load.errorKind.reset();
    load.errorSetting.clear();
}

} // namespace studio
