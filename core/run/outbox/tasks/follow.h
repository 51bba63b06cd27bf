// Lets the runner start the imports that run after this one. It names none, since one may be half saved just now.
#pragma once

#include "core/history/history.h"

namespace studio {

void letFollowersStart(History& history, const QString& importName, qint64 load);

} // namespace studio
