// What the window says when a team's store does not let it in.
#pragma once

#include "core/base/error.h"

namespace studio {

// PostgreSQL's own reason, for a banner whose title says what follows from it.
QString whyStoreIsAway(const Error& absence);
QString whyNotJoined(const Error& error, const QString& user);

} // namespace studio
