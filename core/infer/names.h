// The names that a proposal gives to columns and to the files it expects.
#pragma once

#include <QStringList>

namespace studio {

// One distinct snake_case name for each header.
QStringList columnNamesFor(const QStringList& headers);
// Dates and counters become *: stock_2026-03-04.csv gives stock_*.csv.
QString patternFor(const QString& path);

// By the plain rules of English: categories gives category.
QString singularOf(const QString& name);

} // namespace studio
