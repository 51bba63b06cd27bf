#include "core/store/locks.h"

#include "core/base/error.h"

#include <QThread>

namespace studio {

Lock Locks::take(const QString& subject, const Job& job, const QString& waitingPhase) {
    for (;;) {
        if (Lock lock = tryToTake(subject))
            return lock;
        job.advance(waitingPhase, 0, 0);
        QThread::msleep(25);
    }
}

void failAsTakenOver() {
    fail(ErrorKind::Environment, {},
         Text::tr("This seat was out of touch for too long, and another has taken over the work. History says how the "
                  "load ended."));
}

} // namespace studio
