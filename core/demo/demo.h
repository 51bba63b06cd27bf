// A small invented feed over five days, so that every screen has something to show.
#pragma once

#include "core/base/job.h"
#include "core/definition/workspace.h"

namespace studio {

// Where the demo lives unless a workspace is named.
QString demoFolder();
// Adds the demo's imports and runs their past days. It leaves a workspace that has imports as it is.
void installDemo(const Workspace& workspace, const Job& job = {});

} // namespace studio
