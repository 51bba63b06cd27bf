// A seat's way into its team's PostgreSQL store: connections, transactions, and the fence around every write.
//
// A connection is borrowed for one statement or one transaction, so a store that was away needs no reopening. All
// that a thread does during a transaction of its own is part of it. A write is kept only if the thread still has
// every lease that it took.
#pragma once

#include "core/store/team/leases.h"
#include "core/store/team/mirror.h"

#include <QSemaphore>

namespace studio {

// Safe from any thread. Constructing one connects to nothing.
class TeamStore {
public:
    // A store that is being founded has no schema to check yet.
    enum class Stage { Founded, BeingFounded };

    // Faulty settings fail each use.
    TeamStore(QString home, Result<QJsonObject> settings, Stage stage = Stage::Founded);

    // The seat's folder.
    const QString& home() const { return m_home; }
    // The seat's name and its folder.
    const QString& seatId() const { return m_seatId; }
    QString identity() const;
    QString user() const;
    Leases& leases() { return m_leases; }

    // These take values as StoreLink::run() does.
    StoreRows read(const QString& sql, const QVariantList& values = {}, const Job& job = {});
    StoreRows write(const QString& sql, const QVariantList& values = {}, const Job& job = {});
    // For a query as Mirror::read() takes it.
    StoreRows readAbout(const QString& name, const QString& sql, const Job& job = {});
    // Only for work that reads, since it is tried again if the connection turns out to be dead.
    void withLink(const std::function<void(StoreLink&)>& work, const Job& job = {});

    // These can be nested.
    void inTransaction(const std::function<void(StoreLink&)>& work, const Job& job = {});
    // Meanwhile no other thread of any seat is in one.
    void inOneStep(const std::function<void()>& work, const Job& job = {});
    // The work sees the store as it was at one moment, and cannot write.
    void inSnapshot(const std::function<void()>& work, const Job& job = {});
    // The work's readAbout() may miss what others change meanwhile, unless it holds a lease or is in a transaction.
    void survey(const std::function<void()>& work, const Job& job = {});

private:
    class Loan;
    struct Doing;

    Doing& doing() const;
    std::unique_ptr<StoreLink> connect(const Job& job);
    void transact(const QString& begin, const std::function<void(StoreLink&)>& work, const Job& job);

    const QString m_home;
    const QString m_seatId;
    const Result<QJsonObject> m_settings;
    const Stage m_stage;
    std::mutex m_mutex; // for the next two
    std::optional<StoreAddress> m_address;
    std::vector<std::unique_ptr<StoreLink>> m_idleLinks;
    QSemaphore m_freeLinks;
    Mirror m_mirror;
    Leases m_leases;
};

} // namespace studio
