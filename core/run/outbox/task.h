// A kind of work that follows a load, and is owed until it is done.
#pragma once

#include "core/history/history.h"

namespace studio {

struct TaskContext {
    const Workspace& workspace;
    History& history;
    const Job& job;
    const OwedTask& record;

    Load load() const { return history.load(record.load); }
    void log(const QString& text) const { history.log(record.load, text); }
    // Why the task must wait for the seat that ran its load; empty if this one sees the same at that path.
    QString whyItWaitsForItsSeat(const QString& path) const;
    // In the file store, for what the task keeps until it is done.
    QString scratchKey() const;
    // Returns once a later try would start from these details, even after a power cut.
    void noteProgress(const QJsonObject& details) const;
};

class Task {
public:
    virtual ~Task() = default;

    // What history keeps of it. Stored: a kind must read what every release wrote.
    virtual QJsonObject details() const = 0;
    // As an order: "Export to out/prices.csv".
    virtual QString title(const Load& load) const = 0;
    // An import's tasks of one lane are done in order. None if it is empty.
    virtual QString lane(const Load&) const { return {}; }
    // The path of the file that it writes, if an import takes that.
    virtual QString fedFile(const Workspace&, const Load&) const { return {}; }
    // It may be run again at any point, after a crash or a failure. Fails, or returns why it must wait, or nothing.
    virtual QString run(const TaskContext& context) = 0;
    // In place of run(), when a person gives it up.
    virtual void abandon(const TaskContext&) {}
};

using Tasks = std::vector<std::unique_ptr<Task>>;

// A load that has come to rest in another state.
struct LoadChange {
    const Workspace& workspace;
    History& history;
    LoadStatus before;
    const Load& load;
};

struct TaskKind {
    enum class Turn {
        Any,
        AfterDelivery, // it waits for the files that imports are fed
        Unlocked,      // it runs once the import's lock is free, and its failure is no fault of the load
        Shared,        // likewise, but in one order with those of all other imports
    };

    QString id; // stored
    Turn turn = Turn::Any;
    bool canBeGivenUp = true;
    QString failure; // what an applied load says while such a task fails; %1 is the cause
    Tasks (*plan)(const LoadChange& change);
    std::unique_ptr<Task> (*read)(const QJsonObject& details);

    bool needsLock() const { return turn == Turn::Any || turn == Turn::AfterDelivery; }
};

// In the order that a load's tasks are done. To add a kind, add its file to tasks/ and one line to this list.
const std::vector<TaskKind>& taskKinds();
// Fails on one that a newer Import Studio recorded.
const TaskKind& kindOf(const OwedTask& task);

template <class Kind>
std::unique_ptr<Task> readTask(const QJsonObject& details) {
    return std::make_unique<Kind>(details);
}

} // namespace studio
