// Which notices an event raises: those that a rule asks for, and that are news.
#pragma once

#include "core/history/history.h"
#include "core/notify/notice.h"

namespace studio {

// Call each in the step that makes its notices owed, since it notes what they tell. While the rules are faulty, every
// event raises its notice, so that mending them loses none.
Notices noticesOfLoad(const Workspace& workspace, History& history, LoadStatus before, const Load& load);
Notices noticesOfFailedTask(const Workspace& workspace, History& history, const Load& load, const QString& reason);
Notices noticesOfLateness(const Workspace& workspace, History& history, const QString& importName, double hours);

// Whether the last of those would do anything. It writes nothing, so it can be asked often.
bool isLatenessNews(const Workspace& workspace, History& history, const QString& importName);

} // namespace studio
