#include "core/base/job.h"

#include "core/base/error.h"

namespace studio {

Job Job::withoutCancel() const {
    return {.report = report, .reach = reach, .now = now};
}

void Job::stopIfCancelled() const {
    if (isCancelled())
        failAsCancelled();
}

void Job::advance(const QString& phase, qint64 done, qint64 total) const {
    stopIfCancelled();
    report({phase, total > 0 ? double(done) / double(total) : -1, done});
}

void failAsCancelled() {
    fail(ErrorKind::Cancelled, {}, Text::tr("Cancelled."));
}

} // namespace studio
