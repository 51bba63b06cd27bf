// A load is approved, undone, settled or exported only in the database that it was made for.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// The name of the commit marker of the load's import.
QString commitMarkerName(History& history, const Load& load);

// The connection may point elsewhere by now, or another database may have come to its address.
void failUnlessOwnDatabase(History& history, const Connection& connection, Stager& stager, const Load& load);

} // namespace studio
