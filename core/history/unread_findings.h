// The applied loads whose findings no person has looked at yet.
#pragma once

#include "core/history/history.h"

namespace studio {

// Oldest first. A load that was held and then applied has been looked at.
std::vector<Load> loadsWithUnreadFindings(History& history, const QString& importName);
void markFindingsRead(History& history, const Load& load);

} // namespace studio
