// Records a load that has come to rest, together with all that is owed for it from then on.
#pragma once

#include "core/history/history.h"

namespace studio {

// Also removes what the load no longer needs.
void recordOutcome(const Workspace& workspace, History& history, Load& load);
// The same, and its reason goes into its log.
void recordWithReason(const Workspace& workspace, History& history, Load& load);

// In a team, since a later decision replaces the name in the load itself.
void logWhoDecided(const Workspace& workspace, History& history, const Load& load);
// Needs no lock. It does nothing unless the load still waits, and nobody is committing it.
void supersede(const Workspace& workspace, History& history, qint64 load, const QString& reason);

} // namespace studio
