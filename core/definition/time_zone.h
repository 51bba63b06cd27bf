// Tells a real time zone from an invented one, and guesses which one was meant.
#pragma once

#include <QString>

namespace studio {

// A name from the IANA database, old ones included, or an offset such as UTC+02:00.
bool isTimeZone(const QString& name);
// Europe/Berlin for Berlin, CEST or europe/berln. Empty if nothing comes close.
QString timeZoneMeantBy(const QString& name);
QString describeUnknownTimeZone(const QString& name);

} // namespace studio
