// How the threads and processes of a workspace keep out of each other's way.
#pragma once

#include "core/base/job.h"

#include <memory>
#include <optional>

namespace studio {

class HeldLock {
public:
    virtual ~HeldLock() = default;
};

// Null if it is not held. It is freed when it is destroyed or its process dies, so it is never stale.
// In a team it is a lease, which a holder that is frozen or cut off loses. The stores then refuse what the thread that
// took it writes.
using Lock = std::unique_ptr<HeldLock>;

// A subject is any text. Safe from any thread.
class Locks {
public:
    virtual ~Locks() = default;

    virtual Lock tryToTake(const QString& subject) = 0;
    // Waits, and reports the phase meanwhile.
    Lock take(const QString& subject, const Job& job, const QString& waitingPhase);

    // Of a lease that this thread took. It is higher for each later holder. Null for a lock that cannot be lost.
    virtual std::optional<qint64> epochOf(const QString&) const { return std::nullopt; }
    // Fails if this thread has lost one.
    virtual void confirm() {}

    // For the holder of a lock to show that it is alive. Noting never fails; the time is invalid if none was noted.
    virtual void noteAlive(const QString& subject, const QDateTime& time) = 0;
    virtual QDateTime lastAlive(const QString& subject) const = 0;
};

[[noreturn]] void failAsTakenOver();

} // namespace studio
