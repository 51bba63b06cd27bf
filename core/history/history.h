// The loads of a workspace, as the engine asks for them, whatever store keeps them.
#pragma once

#include "core/definition/workspace.h"
#include "core/history/load_store.h"
#include "core/history/problem_store.h"

namespace studio {

struct HistoryStores {
    std::unique_ptr<LoadStore> loads;
    std::unique_ptr<ProblemStore> problems;
};

struct AppliedLoad {
    qint64 load = 0; // 0 if there is none
    QDateTime time;
};

// A note on an import, whose number rises whenever the imports that run after it should start. It is at least that of
// the latest load that they may follow.
inline const QString followedLoadNote = QStringLiteral("followed load");
// A note on an import whose key got another column: the number of the last load that was applied without it.
inline const QString narrowKeyNote = QStringLiteral("narrow key until");

// Belongs to the thread that opened it. Any number of them can be open, in any process.
// Its loads have whole paths. Those in the workspace are stored as relative ones, so that it can be moved.
class History {
public:
    // The job gives the clock. Cancelling it only cuts short the wait for a busy store, since a cancelled load is
    // recorded too.
    explicit History(const Workspace& workspace, const Job& job = {});

    QString workspaceId() { return store().workspaceId(); }
    void inOneStep(const std::function<void()>& work) { store().inOneStep(work); }

    // Gives the load its number, and notes who runs it.
    void add(Load& load);
    // Returns once the load, and all that was written before it, would survive a power cut.
    void save(const Load& load);
    // Changes the stored load in one step, so that it overwrites nobody else's change.
    void amend(qint64 load, const std::function<void(Load&)>& change);
    // With its log, its tasks and its bad and warn rows.
    void remove(qint64 load);
    void renameImport(const QString& name, const QString& newName);

    // Fails if there is no such load.
    Load load(qint64 id);
    // Newest first, unless the filter says otherwise.
    std::vector<Load> select(LoadFilter filter);
    // An empty name means every import; a negative limit, no limit.
    std::vector<Load> loads(const QString& importName, qint64 limit = -1);
    std::vector<Load> loadsWithStatus(LoadStatus status, const QString& importName = {}, qint64 limit = -1);
    std::vector<Load> waitingLoads(const QString& importName = {});
    AppliedLoad lastApplied(const QString& importName);
    // These give 0 if there is none. Dry runs do not count.
    qint64 latestLoad(const QString& importName);
    qint64 lastAppliedWithDeletes(const QString& importName);
    // Invalid if there is none.
    QDateTime firstStart(const QString& importName);

    void log(qint64 load, const QString& text) { store().log(load, {m_job.now(), text}); }
    std::vector<LogLine> logOf(qint64 load) { return store().logOf(load); }

    void keepDefinition(const QString& hash, const QJsonObject& snapshot) { store().keepDefinition(hash, snapshot); }
    QJsonObject definition(const QString& hash) { return store().definition(hash); }
    // The latest that a load of the import ran under; empty if there is none.
    QJsonObject lastDefinition(const QString& importName);

    // For tasks and notes.
    LoadStore& store() const { return *m_stores.loads; }
    ProblemStore& problems() const { return *m_stores.problems; }

private:
    std::optional<Load> first(LoadFilter filter);
    QString storedPath(const QString& path) const;
    QString wholePath(const QString& stored) const;
    Load withStoredPaths(Load load) const;

    Job m_job;
    Workspace m_workspace;
    HistoryStores m_stores;
};

} // namespace studio
