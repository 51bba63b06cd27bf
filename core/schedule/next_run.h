// When a schedule runs next, and how it reads as a sentence.
#pragma once

#include "core/definition/operation.h"

#include <QDateTime>

namespace studio {

// The first run later than `from`, in UTC. Invalid for a schedule that does not follow the clock.
QDateTime nextRun(const Schedule& schedule, const QDateTime& from);
// Empty for a schedule that does not follow the clock.
QList<QDateTime> nextRuns(const Schedule& schedule, const QDateTime& from, qint64 count);
// "Every day at 02:30 (Europe/Berlin)."
QString describeSchedule(const Schedule& schedule);

} // namespace studio
