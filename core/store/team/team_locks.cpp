// Locks as leases.
#include "core/store/team/team_store.h"
#include "core/store/team/team_stores.h"

namespace studio {
namespace {

class HeldLease : public HeldLock {
public:
    HeldLease(std::shared_ptr<TeamStore> store, QString subject)
        : m_store(std::move(store)), m_subject(std::move(subject)) {}
    ~HeldLease() override { m_store->leases().giveBack(m_subject); }
    Q_DISABLE_COPY_MOVE(HeldLease)

private:
    std::shared_ptr<TeamStore> m_store;
    QString m_subject;
};

class TeamLocks : public Locks {
public:
    explicit TeamLocks(std::shared_ptr<TeamStore> store) : m_store(std::move(store)) {}

    Lock tryToTake(const QString& subject) override {
        const Result<bool> isTaken = attempt([&] { return m_store->leases().tryToTake(subject); });
        if (!isTaken && storeStateOf(isTaken.error()) == "42501")
            fail(ErrorKind::Environment, {}, whyRoleIsNeeded(Role::Operator));
        return valueOrFail(isTaken) ? std::make_unique<HeldLease>(m_store, subject) : nullptr;
    }

    std::optional<qint64> epochOf(const QString& subject) const override { return m_store->leases().epochOf(subject); }

    void confirm() override {
        m_store->inTransaction([](StoreLink&) {});
    }

    void noteAlive(const QString& subject, const QDateTime& time) override {
        attempt([&] {
            m_store->write("INSERT INTO leases (subject, noted_alive) VALUES ($1, $2) ON CONFLICT (subject) DO UPDATE "
                           "SET noted_alive = $2",
                           {subject, time.toMSecsSinceEpoch()});
        });
    }

    QDateTime lastAlive(const QString& subject) const override {
        const StoreRows rows =
            m_store->read("SELECT noted_alive FROM leases WHERE subject = $1 AND noted_alive IS NOT NULL", {subject});
        return rows.empty() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(rows.front().integer(0), Qt::UTC);
    }

private:
    std::shared_ptr<TeamStore> m_store;
};

} // namespace

std::unique_ptr<Locks> locksOfTeam(std::shared_ptr<TeamStore> store) {
    return std::make_unique<TeamLocks>(std::move(store));
}

} // namespace studio
