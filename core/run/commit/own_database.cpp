#include "core/run/commit/own_database.h"

#include "core/base/text.h"

namespace studio {
namespace {

bool hasCommitsOfWorkspace(History& history, Stager& stager) {
    const QString start = history.workspaceId() + '/';
    return std::ranges::any_of(stager.markerNames(commitMarker),
                               [&](const QString& name) { return name.startsWith(start); });
}

bool isOwnDatabase(History& history, const Connection& connection, Stager& stager, const Load& load) {
    // A copy has all the markers of its original, so at another address only the database's own word counts.
    if (connection.identity() != load.connectionIdentity)
        return load.databaseInstance.isEmpty() ? hasCommitsOfWorkspace(history, stager)
                                               : stager.instance() == load.databaseInstance;
    // At the same address it may have been restored, or moved with the workspace. For a load that is not applied,
    // the tokens of its tables tell.
    return load.status != LoadStatus::Applied || hasCommitsOfWorkspace(history, stager);
}

} // namespace

QString commitMarkerName(History& history, const Load& load) {
    return history.workspaceId() + '/' + load.importName;
}

void failUnlessOwnDatabase(History& history, const Connection& connection, Stager& stager, const Load& load) {
    if (!isOwnDatabase(history, connection, stager, load))
        fail(ErrorKind::Environment, {},
             Text::tr("The connection %1 no longer leads to the database that load %2 was made for, at %3.")
                 .arg(quoted(load.connection), QString::number(load.id), load.connectionIdentity));
}

} // namespace studio
