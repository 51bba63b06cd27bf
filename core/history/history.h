// studio.db: the loads of a workspace, their logs and the definitions that they ran under.
#pragma once

#include "core/base/sqlite.h"
#include "core/definition/workspace.h"
#include "core/history/load.h"

#include <QSet>

namespace studio {

constexpr int historyVersion = 1;

struct LogLine {
    QDateTime time;
    QString text;
};

struct AppliedLoad {
    qint64 load = 0; // 0 if there is none
    QDateTime time;
    bool hasFilesToMove = false;
};

// Belongs to the thread that opened it. Any number of them can be open, in any process.
class History {
public:
    // The job gives the clock. Cancelling it stops nothing here, since a cancelled load is recorded too.
    explicit History(const Workspace& workspace, const Job& job = {});

    // Tells this workspace from others that load the same database.
    QString workspaceId();

    // Gives the load its number.
    void add(Load& load);
    // Returns once the load, and all that was written before it, would survive a power cut.
    void save(const Load& load);
    // Does nothing unless the load still waits, and nobody is committing it.
    void supersede(qint64 load, const QString& reason);
    // Changes the stored load in one step, so that it overwrites nobody else's change.
    void amend(qint64 load, const std::function<void(Load&)>& change);
    // With its log, but not its bad and warn rows.
    void remove(qint64 load);
    // `change` gets each of the import's loads, which already has the new name. All of it happens in one step.
    void renameImport(const QString& name, const QString& newName, const std::function<void(Load&)>& change);

    // Fails if there is no such load.
    Load load(qint64 id);
    // Newest first. An empty name means every import; a negative limit, no limit.
    std::vector<Load> loads(const QString& importName, qint64 limit = -1);
    std::vector<Load> loadsWithStatus(LoadStatus status, const QString& importName = {}, qint64 limit = -1);
    std::vector<Load> waitingLoads(const QString& importName = {});
    // Those that are running, or that a dead process left behind.
    std::vector<Load> unsettledLoads();
    std::vector<Load> loadsWithFilesToMove();
    std::vector<Load> loadsStartedBefore(const QString& importName, const QDateTime& time);
    AppliedLoad lastApplied(const QString& importName);
    // These give 0 if there is none. Dry runs do not count.
    qint64 latestLoad(const QString& importName);
    qint64 lastAppliedWithDeletes(const QString& importName);
    // Invalid if there is none.
    QDateTime firstStart(const QString& importName);
    QSet<QString> sourcePathsExceptOf(const QList<qint64>& loads);

    void log(qint64 load, const QString& text);
    std::vector<LogLine> logOf(qint64 load);

    void keepDefinition(const QString& hash, const QJsonObject& snapshot);
    QJsonObject definition(const QString& hash);
    // The latest that a load of the import ran under; empty if there is none.
    QJsonObject lastDefinition(const QString& importName);

    SqliteDatabase& database() { return m_database; }

private:
    std::vector<Load> select(const QString& condition, const QVariantList& values, qint64 limit = -1);
    void update(const Load& load);

    Job m_job;
    SqliteDatabase m_database;
};

} // namespace studio
