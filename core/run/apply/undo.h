// Takes back an applied load, by applying its staged changes the other way round.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// Why the load cannot be undone, as far as history can tell; empty if it can.
QString whyNotUndoable(History& history, const Load& load);
// On return it is committed, and the load has its pending note.
// Unless it may cascade into rows of other tables, it fails with their number and the setting "force".
void applyUndo(const RunContext& context, Stager& stager, Load& load, bool mayCascade = false);

} // namespace studio
