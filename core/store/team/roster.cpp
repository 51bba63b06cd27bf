#include "core/store/team/roster.h"

#include "core/base/json.h"
#include "core/store/team/team_store.h"

namespace studio {

std::vector<TeamRunner> rosterOf(TeamStore& store) {
    const StoreRows rows = store.read(R"(
        WITH runners AS MATERIALIZED (SELECT *, is_alive(holder) AS lives FROM holders WHERE duty <> '')
        SELECT seat_id, person, duty, lives, holder, (extract(epoch FROM renewed) * 1000)::bigint,
            json_build_object('leases', array(SELECT subject FROM leases WHERE holder = one.holder ORDER BY 1))
        FROM runners one
        WHERE lives OR NOT EXISTS (
            SELECT FROM runners WHERE seat_id = one.seat_id AND (lives OR renewed > one.renewed))
        ORDER BY seat_id COLLATE "C", holder)");
    std::vector<TeamRunner> runners;
    for (const StoreRow& row : rows)
        runners.push_back({row.text(0), row.text(1), row.text(2) == serviceDuty, row.isTrue(3),
                           row.integer(4) == store.leases().holder(),
                           QDateTime::fromMSecsSinceEpoch(row.integer(5), Qt::UTC),
                           row.isTrue(3) ? textsOf(storedJsonObject(row.text(6)).value("leases")) : QStringList()});
    return runners;
}

} // namespace studio
