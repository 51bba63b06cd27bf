// Numbers, times and statuses as the window words them, in the user's locale.
#pragma once

#include "core/history/load.h"
#include "core/read/piece.h"
#include "ui/common/theme.h"

namespace studio {

QString localNumber(qint64 number);
// "today 02:30", or a date and a time.
QString localTime(const QDateTime& time);
QString localDuration(qint64 milliseconds);
QString labelOf(LoadStatus status);
Tone toneOf(const Load& load);
// What it means for its rows that a load is owed.
QString whyOwed(const Load& load);
// "40 added, 34 changed, 2 deleted", without the counts that are 0.
QString summaryOf(const LoadCounts& counts);
QString fileNamesOf(const Load& load);

// A row's line, and among several pieces its own: "3 (2.csv)". Empty for a row that the file lacks.
QString localLine(qint64 line, const Pieces& pieces = {});

} // namespace studio
