#include "core/store/team/team_store.h"

#include "core/store/locks.h"
#include "core/store/seat.h"
#include "core/store/team/store_schema.h"

#include <QScopedValueRollback>

namespace studio {
namespace {

// A seat also has one for its leases and one for its mirror.
constexpr int mostBorrowedLinks = 4;

// What history has recorded must be durable. A seat that is frozen or cut off must not keep others out for long.
const char* const storeSessionSql = R"(
    SET search_path = import_studio; SET standard_conforming_strings = on; SET bytea_output = hex; SET jit = off;
    SET default_transaction_isolation = 'read committed'; SET statement_timeout = 0; SET lock_timeout = '60s';
    SET idle_in_transaction_session_timeout = '15s';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')";

} // namespace

// What one thread is in the middle of.
struct TeamStore::Doing {
    StoreLink* transaction = nullptr;
    bool isInStep = false;
    bool isOnlyReading = false;
    bool isSurveying = false;
    bool hasMirrorCaughtUp = false;
};

class TeamStore::Loan {
public:
    Loan(TeamStore& store, const Job& job) : m_store(store) {
        for (const QDeadlineTimer patience(2000); !store.m_freeLinks.tryAcquire(1, 50);) {
            if (patience.hasExpired())
                job.stopIfCancelled();
        }
        m_place = QSemaphoreReleaser(store.m_freeLinks);
        std::unique_lock lock(store.m_mutex);
        for (; !store.m_idleLinks.empty() && !link; store.m_idleLinks.pop_back()) {
            if (store.m_idleLinks.back()->isIdle())
                link = std::move(store.m_idleLinks.back());
        }
        lock.unlock();
        isNew = !link;
        if (isNew)
            link = store.connect(job);
    }

    // A connection that was left in a transaction is closed, which rolls that back.
    ~Loan() {
        const std::scoped_lock lock(m_store.m_mutex);
        if (link->isIdle())
            m_store.m_idleLinks.push_back(std::move(link));
    }
    Q_DISABLE_COPY_MOVE(Loan)

    std::unique_ptr<StoreLink> link;
    bool isNew = false;

private:
    TeamStore& m_store;
    QSemaphoreReleaser m_place;
};

TeamStore::TeamStore(QString home, Result<QJsonObject> settings, Stage stage)
    : m_home(std::move(home)), m_seatId(Seat::name() + ':' + m_home), m_settings(std::move(settings)), m_stage(stage),
      m_freeLinks(mostBorrowedLinks), m_mirror([this](const Job& job) { return connect(job); }),
      m_leases([this](const Job& job) { return connect(job); }, m_seatId) {}

QString TeamStore::identity() const {
    return m_settings ? StoreAddress::identityOf(*m_settings) : QString();
}

QString TeamStore::user() const {
    const QString written = m_settings.value_or(QJsonObject()).value("user").toString();
    return written.isEmpty() ? qEnvironmentVariable("PGUSER", loginName()) : written;
}

StoreRows TeamStore::read(const QString& sql, const QVariantList& values, const Job& job) {
    StoreRows rows;
    withLink([&](StoreLink& link) { rows = link.run(sql, values, job); }, job);
    return rows;
}

StoreRows TeamStore::write(const QString& sql, const QVariantList& values, const Job& job) {
    StoreRows rows;
    inTransaction([&](StoreLink& link) { rows = link.run(sql, values, job); }, job);
    return rows;
}

StoreRows TeamStore::readAbout(const QString& name, const QString& sql, const Job& job) {
    Doing& now = doing();
    if (!now.isSurveying || now.transaction != nullptr || m_leases.hasAny())
        return read(sql, {QStringList{name}}, job);
    if (!now.hasMirrorCaughtUp)
        m_mirror.catchUp(job);
    now.hasMirrorCaughtUp = true;
    return m_mirror.read(sql, name, job);
}

void TeamStore::withLink(const std::function<void(StoreLink&)>& work, const Job& job) {
    if (StoreLink* link = doing().transaction)
        return work(*link);
    for (;;) {
        const Loan loan(*this, job);
        const Result<void> done = attempt([&] { work(*loan.link); });
        if (done || loan.isNew || !isStoreAway(done.error()))
            return valueOrFail(done);
        const std::scoped_lock lock(m_mutex);
        m_idleLinks.clear();
    }
}

void TeamStore::inTransaction(const std::function<void(StoreLink&)>& work, const Job& job) {
    transact("BEGIN", work, job);
}

void TeamStore::inOneStep(const std::function<void()>& work, const Job& job) {
    const QString lock = "LOCK steps IN EXCLUSIVE MODE";
    const bool isInside = doing().transaction != nullptr;
    const auto step = [&](StoreLink& link) {
        if (isInside && !doing().isInStep)
            link.script(lock, job);
        const QScopedValueRollback isInStep(doing().isInStep, true);
        work();
    };
    transact("BEGIN; " + lock, step, job);
}

void TeamStore::inSnapshot(const std::function<void()>& work, const Job& job) {
    const QScopedValueRollback isOnlyReading(doing().isOnlyReading, true);
    transact(
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0",
        [&](StoreLink&) { work(); }, job);
}

void TeamStore::survey(const std::function<void()>& work, const Job& job) {
    m_mirror.catchUp(job);
    doing().hasMirrorCaughtUp = true;
    const QScopedValueRollback isSurveying(doing().isSurveying, true);
    work();
}

// An entry outlives its store, but is then as a new one would be.
TeamStore::Doing& TeamStore::doing() const {
    thread_local std::map<const TeamStore*, Doing> byStore;
    return byStore[this];
}

std::unique_ptr<StoreLink> TeamStore::connect(const Job& job) {
    std::unique_lock lock(m_mutex);
    std::optional<StoreAddress> address = m_address;
    lock.unlock();
    if (!address)
        address = StoreAddress::of(valueOrFail(m_settings), m_home, job);
    auto link = std::make_unique<StoreLink>(*address, job);
    link->script(storeSessionSql, job);
    if (m_stage == Stage::Founded)
        openStoreSchema(*link, address->identity, job);
    lock.lock();
    m_address = std::move(address);
    return link;
}

void TeamStore::transact(const QString& begin, const std::function<void(StoreLink&)>& work, const Job& job) {
    if (StoreLink* link = doing().transaction)
        return work(*link);
    const Loan loan(*this, job);
    const QScopedValueRollback transaction(doing().transaction, loan.link.get());
    doing().hasMirrorCaughtUp = false;
    const Result<void> done = attempt([&] {
        loan.link->script(begin, job);
        work(*loan.link);
        // A snapshot has nothing to fence, and may not lock rows.
        const QString fence = doing().isOnlyReading ? QString() : m_leases.fence();
        // In one message, so that a frozen seat never holds the rows of its leases. After an error, COMMIT alone would
        // roll back and report success.
        loan.link->script(fence + "SELECT; COMMIT", job);
    });
    if (done)
        return;
    attempt([&] { loan.link->script("ROLLBACK", {.isCancelled = [] { return true; }}); });
    if (storeStateOf(done.error()) == "IS001")
        failAsTakenOver();
    valueOrFail(done);
}

} // namespace studio
