#include "ui/overview/seat_table.h"

#include "core/schedule/presence.h"
#include "ui/common/wording.h"

#include <QHeaderView>

namespace studio {

SeatTable::SeatTable() : RowTable(tr("Seats that run schedules")) {
    constexpr int doingColumn = 4;
    actAsList(doingColumn);
    setSelectionMode(NoSelection);
}

void SeatTable::showRunners(const std::vector<TeamRunner>& runners) {
    constexpr int mostInSight = 4;
    TableRowList list;
    for (const TeamRunner& runner : runners) {
        const QStringList imports = importsInHandOf(runner);
        const QString kind = runner.isService ? tr("Service") : runner.isThisProcess ? tr("This window") : tr("Window");
        const Cell doing = !runner.isAlive     ? Cell{tr("Last seen %1").arg(localTime(runner.lastSeen)), Tone::Muted}
                           : imports.isEmpty() ? Cell{tr("Waiting for work"), Tone::Muted}
                                               : Cell{tr("Running %1").arg(imports.join(", "))};
        list.push_back(
            {{{Seat::nameIn(runner.seatId)},
              {.text = runner.isAlive ? tr("Alive") : tr("Gone"), .badge = runner.isAlive ? Tone::Good : Tone::Bad},
              {kind},
              {runner.user},
              doing}});
    }
    setEmptyText(tr("No seat runs schedules just now."));
    refit();
    rows().setRows({tr("Seat"), tr("Status"), tr("Kind"), tr("User"), tr("Doing")}, std::move(list));
    const int shownRows = runners.empty() ? 2 : std::min(int(runners.size()), mostInSight);
    setFixedHeight(horizontalHeader()->sizeHint().height() + (shownRows * verticalHeader()->defaultSectionSize()) +
                   (2 * frameWidth()));
}

} // namespace studio
