// The leases that this process holds in a team's store, and the thread that renews them.
//
// A lease is lost when its holder's session ends, or when it is not renewed in time by the store's clock. Each time
// that one is taken its epoch rises, so whoever lost it can be told from whoever has it.
#pragma once

#include "core/store/team/store_link.h"

#include <QElapsedTimer>

#include <mutex>
#include <thread>

namespace studio {

// Safe from any thread.
class Leases {
public:
    using Connect = std::function<std::unique_ptr<StoreLink>(const Job&)>;

    Leases(Connect connect, QString seatId);

    // The lease then counts as the calling thread's.
    bool tryToTake(const QString& subject);
    // It never fails. If the store is away, the lease is given back once it returns.
    void giveBack(const QString& subject);

    // These three are about the calling thread.
    std::optional<qint64> epochOf(const QString& subject) const;
    bool hasAny() const { return !fence().isEmpty(); }
    // Statements that fail if one of its leases is lost, and else keep them all until the transaction ends.
    QString fence() const;

    // What other seats see this process as; empty for nothing. It is renewed like a lease.
    void setDuty(const QString& duty);
    qint64 holder() const { return m_holder; }

private:
    struct Held {
        std::thread::id thread; // none, once it waits to be given back
        qint64 epoch = 0;
    };

    // These need m_talking.
    void renew(const Job& job);
    void giveBackAbandoned(const Job& job);
    void keepRenewing(const std::stop_token& stop);

    const Connect m_connect;
    const QString m_seatId;
    const qint64 m_holder;
    const std::chrono::milliseconds m_length;

    mutable std::mutex m_counting; // for m_held alone, and never held while the store is asked
    std::map<QString, Held> m_held;

    std::timed_mutex m_talking;
    std::unique_ptr<StoreLink> m_link; // its session shows that this process lives
    QString m_duty;
    QElapsedTimer m_sinceRenewal;
    std::optional<std::pair<std::chrono::steady_clock::time_point, Error>> m_failure;
    std::jthread m_renewer;
};

} // namespace studio
