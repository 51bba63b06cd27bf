#include "core/store/locks.h"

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

} // namespace studio
