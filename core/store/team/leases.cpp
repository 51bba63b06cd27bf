#include "core/store/team/leases.h"

#include <QRandomGenerator>

#include <condition_variable>

namespace studio {
namespace {

constexpr int renewalsPerLease = 8;

std::chrono::milliseconds leaseLength() {
    const int seconds = qEnvironmentVariableIntValue("IMPORT_STUDIO_LEASE_SECONDS");
    return std::chrono::seconds(seconds > 0 ? seconds : 20);
}

} // namespace

Leases::Leases(Connect connect, QString seatId)
    : m_connect(std::move(connect)), m_seatId(std::move(seatId)),
      m_holder(qint64(QRandomGenerator::system()->generate64() >> 1)), m_length(leaseLength()) {}

bool Leases::tryToTake(const QString& subject) {
    const auto asked = std::chrono::steady_clock::now();
    const std::scoped_lock talking(m_talking);
    // Those who queued behind a try that failed need not each wait for the same.
    if (m_failure && m_failure->first > asked)
        throw Failure(m_failure->second);
    if (!m_link || !m_link->isIdle() || m_sinceRenewal.elapsed() > 2 * m_length.count() / renewalsPerLease)
        renew({});
    giveBackAbandoned({});
    {
        const std::scoped_lock counting(m_counting);
        // If the answer is lost, the store may have given it all the same.
        if (!m_held.try_emplace(subject).second)
            return false;
    }
    const StoreRow taken = m_link->run("SELECT take_lease($1, $2)", {subject, m_holder}).front();
    const std::scoped_lock counting(m_counting);
    if (taken.isNull(0))
        m_held.erase(subject);
    else
        m_held[subject] = {std::this_thread::get_id(), taken.integer(0)};
    return !taken.isNull(0);
}

void Leases::giveBack(const QString& subject) {
    {
        const std::scoped_lock counting(m_counting);
        m_held[subject] = {};
    }
    const std::unique_lock talking(m_talking, std::chrono::seconds(1));
    if (talking && m_link && m_link->isIdle())
        attempt([this] { giveBackAbandoned({.isCancelled = [] { return true; }}); });
}

std::optional<qint64> Leases::epochOf(const QString& subject) const {
    const std::scoped_lock counting(m_counting);
    const auto found = m_held.find(subject);
    return found != m_held.end() && found->second.thread == std::this_thread::get_id()
               ? std::optional(found->second.epoch)
               : std::nullopt;
}

QString Leases::fence() const {
    const std::scoped_lock counting(m_counting);
    QString sql;
    for (const auto& [subject, held] : m_held) {
        if (held.thread == std::this_thread::get_id())
            sql += QString("SELECT check_lease(%1, %2, %3);")
                       .arg(storeLiteral(subject), QString::number(m_holder), QString::number(held.epoch));
    }
    return sql;
}

void Leases::setDuty(const QString& duty) {
    const std::scoped_lock talking(m_talking);
    m_duty = duty;
    if (!duty.isEmpty() || (m_link && m_link->isIdle()))
        renew({});
}

void Leases::renew(const Job& job) {
    if (!m_renewer.joinable())
        m_renewer = std::jthread([this](const std::stop_token& stop) { keepRenewing(stop); });
    const Result<void> renewed = attempt([&] {
        if (!m_link || !m_link->isIdle()) {
            m_link.reset();
            std::unique_ptr<StoreLink> link = m_connect(job);
            // A lease that a crash of the server takes back is lost like any other, so none waits for the disk.
            link->script(
                QString("SET synchronous_commit = off; SELECT pg_advisory_lock_shared(%1); DELETE FROM holders "
                        "WHERE holder IN (SELECT holder FROM holders WHERE expires < now() - CASE duty WHEN '' "
                        "THEN interval '1 hour' ELSE interval '7 days' END FOR UPDATE SKIP LOCKED)")
                    .arg(m_holder),
                job);
            m_link = std::move(link);
        }
        m_link->run(
            "INSERT INTO holders (holder, seat_id, duty, renewed, expires) VALUES ($1, $2, $3, now(), now() + $4 "
            "* interval '1 ms') ON CONFLICT (holder) DO UPDATE SET duty = $3, renewed = now(), expires = "
            "excluded.expires",
            {m_holder, m_seatId, m_duty, qint64(m_length.count())}, job);
        m_sinceRenewal.start();
    });
    if (!renewed) {
        m_link.reset();
        m_failure = {std::chrono::steady_clock::now(), renewed.error()};
    }
    valueOrFail(renewed);
}

void Leases::giveBackAbandoned(const Job& job) {
    QStringList subjects;
    {
        const std::scoped_lock counting(m_counting);
        for (const auto& [subject, held] : m_held) {
            if (held.thread == std::thread::id())
                subjects << subject;
        }
    }
    if (subjects.isEmpty())
        return;
    m_link->run("UPDATE leases SET holder = NULL WHERE holder = $1 AND subject = ANY($2)", {m_holder, subjects}, job);
    const std::scoped_lock counting(m_counting);
    for (const QString& subject : subjects)
        m_held.erase(subject);
}

void Leases::keepRenewing(const std::stop_token& stop) {
    const Job job{.isCancelled = [&stop] { return stop.stop_requested(); }};
    std::condition_variable_any pause;
    std::unique_lock talking(m_talking);
    while (!pause.wait_for(talking, stop, m_length / renewalsPerLease, job.isCancelled)) {
        std::unique_lock counting(m_counting);
        const bool isNeeded = !m_held.empty() || !m_duty.isEmpty();
        counting.unlock();
        if (isNeeded)
            attempt([&] {
                renew(job);
                giveBackAbandoned(job);
            });
    }
}

} // namespace studio
