// The decisions on a load that both the Overview and the load's own page offer.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/running_loads.h"

class QWidget;

namespace studio {

// It first says whether later loads were applied.
void askToRerun(QWidget* parent, RunningLoads& runs, const Workspace& workspace, const Load& load, bool hasLaterLoads);
// For one that is owed, it first says that its rows will be lost.
void askToRefuse(QWidget* parent, RunningLoads& runs, const Workspace& workspace, const Load& load);

} // namespace studio
