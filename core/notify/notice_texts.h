// The words of each notice: which import and what happened, then why and what to do.
#pragma once

#include "core/history/history.h"
#include "core/notify/notice.h"

namespace studio {

Notice appliedNotice(const Load& load);
Notice failedNotice(const Load& load);
Notice failedTaskNotice(const Load& load, const QString& reason);
Notice heldNotice(const Load& load);
// `latest` has the number 0 if the import has no load.
Notice lateNotice(const Load& latest, double hours);
Notice findingNotice(const Load& load);
Notice badRowsNotice(const Load& load, const std::vector<ProblemGroup>& causes);
Notice newColumnsNotice(const Load& load, const QStringList& headers);
Notice recoveredNotice(const Load& load);

// Without their folders, which are no business of a supplier's.
QString namesOfLoadedFiles(const Load& load);
qint64 newBadRowsOf(const Load& load);
QString describeCounts(const LoadCounts& counts);

} // namespace studio
