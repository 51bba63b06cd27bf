// Where a workspace keeps its loads, with their logs, their definitions and what is owed for them.
#pragma once

#include "core/history/load.h"
#include "core/history/owed_task.h"

#include <functional>

namespace studio {

struct LogLine {
    QDateTime time;
    QString text;
};

// A load must meet each part that is set.
struct LoadFilter {
    std::optional<qint64> id;
    QString importName;
    QList<LoadStatus> statuses;
    bool isUnsettled = false; // running, or with a commit note
    bool isOwed = false;
    bool hasFindings = false;
    bool isReal = false;     // no dry run
    bool hasDeletes = false; // no file left its deletes out
    bool hasDefinition = false;
    QDateTime startedBefore;
    QString sourceHash;
    QString sourcePath;
    bool oldestFirst = false;
    qint64 limit = -1;
};

// Belongs to the thread that opened it. Any number of them can be open, in any process.
class LoadStore {
public:
    virtual ~LoadStore() = default;

    // Tells this workspace from others that load the same database.
    virtual QString workspaceId() = 0;
    // All that the work writes, to the ProblemStore too, is kept or none of it, and nobody else writes meanwhile.
    // It returns once that, and all that was written before, would survive a power cut. Steps can be nested.
    virtual void inOneStep(const std::function<void()>& work) = 0;

    // Returns its number, which no other load ever had.
    virtual qint64 add(const Load& load) = 0;
    virtual void update(const Load& load) = 0;
    // With its log and its tasks.
    virtual void remove(qint64 load) = 0;
    virtual std::vector<Load> select(const LoadFilter& filter) = 0;
    // Its loads, tasks and notes.
    virtual void renameImport(const QString& name, const QString& newName) = 0;
    // Its tasks and notes.
    virtual void forgetImport(const QString& name) = 0;

    virtual void log(qint64 load, const LogLine& line) = 0;
    virtual std::vector<LogLine> logOf(qint64 load) = 0;

    virtual void keepDefinition(const QString& hash, const QJsonObject& snapshot) = 0;
    // Empty if there is none.
    virtual QJsonObject definition(const QString& hash) = 0;

    virtual void addTask(const OwedTask& task) = 0;
    // All but whose it is and its kind.
    virtual void updateTask(const OwedTask& task) = 0;
    virtual void removeTask(qint64 id) = 0;
    // Oldest first. An empty name means every import.
    virtual std::vector<OwedTask> tasks(const QString& importName) = 0;

    // Small facts about an import. An empty one is absent.
    virtual void setNote(const QString& importName, const QString& topic, const QString& text) = 0;
    virtual QString note(const QString& importName, const QString& topic) = 0;
    // By import.
    virtual QMap<QString, QString> notesOn(const QString& topic) = 0;
};

} // namespace studio
