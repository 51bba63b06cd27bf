// A date as a person types it into a filter or a rule.
#pragma once

#include <QDate>

namespace studio {

// 2026-03-24, 24.3.2026, 24/03/2026, 3/24/2026 or 24 Mar 2026. Invalid if it is none. Fails if it could be two days.
QDate typedDate(const QString& typed);

} // namespace studio
