#include "core/run/commit/fence.h"

#include "core/run/commit/own_database.h"
#include "core/run/commit/recovery.h"

namespace studio {
namespace {

const QString epochMarker = QStringLiteral("epoch");

std::optional<qint64> epochOfImport(const Workspace& workspace, const Load& load) {
    return workspace.locks().epochOf(importLockSubject(load.importName));
}

} // namespace

bool hasLeaseOn(const Workspace& workspace, const Load& load) {
    return epochOfImport(workspace, load).has_value();
}

void claimTarget(const Workspace& workspace, History& history, Stager& stager, const Load& load) {
    if (hasLeaseOn(workspace, load))
        stager.claim(commitMarkerName(history, load), [&] { workspace.locks().confirm(); });
}

void passFence(const RunContext& context, Stager& stager, const Load& load) {
    const std::optional<qint64> epoch = epochOfImport(context.workspace, load);
    if (!epoch)
        return;
    const QString name = commitMarkerName(context.history, load);
    if (stager.marker(epochMarker, name).toLongLong() > *epoch)
        failAsTakenOver();
    stager.setMarker(epochMarker, name, QString::number(*epoch));
}

} // namespace studio
