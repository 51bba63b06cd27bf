// What the window and the command line do with loads. Each function blocks, and can be called from any thread.
#pragma once

#include "core/run/accepted_changes.h"
#include "core/run/outbox/outbox.h"

namespace studio {

struct RunRequest {
    QString importName;
    QStringList files; // one for each entry of the definition's files; none to take them from its folder
    bool dryRun = false;
    bool full = false;
    bool stageOnly = false;
    bool noDeletes = false;
    std::optional<QJsonObject> definition; // an unsaved one to try instead; only for a dry run
    AcceptedChanges accepted;
};

// Fails only if no load could be recorded, as for a faulty definition. Otherwise the load says how it went.
// Held loads that are owed come first, and one of those that is not applied is returned in its place.
Load runImport(const Workspace& workspace, const RunRequest& request, const Job& job = {});
// The same, but if no file waits it records nothing, and returns null.
std::optional<Load> runImportIfAny(const Workspace& workspace, const RunRequest& request, const Job& job = {});

// A new load of that load's files, under today's definition or the request's. The request's name and files do not
// count. Fails if a file is gone or has changed.
Load rerunLoad(const Workspace& workspace, qint64 id, RunRequest request = {}, const Job& job = {});

// Empty unless a person should hear it first.
QString warningBeforeRerun(History& history, const Load& load);

// These fail with the reason if they change nothing.
Load approveLoad(const Workspace& workspace, qint64 id, bool withDeletes, const Job& job = {});
// Also for a load that is owed.
Load refuseLoad(const Workspace& workspace, qint64 id, const Job& job = {});
// Unless `mayCascade`, one that would reach rows of other tables fails with the setting "force".
Load undoLoad(const Workspace& workspace, qint64 id, const Job& job = {}, bool mayCascade = false);

// Returns those that are still owed.
std::vector<OwedWork> retryTasks(const Workspace& workspace, const QString& importName, const Job& job = {});
void giveUp(const Workspace& workspace, qint64 task, const Job& job = {});

// Both first settle the status of dead loads. Newest first; an empty name means every import.
std::vector<Load> listLoads(const Workspace& workspace, const QString& importName = {}, qint64 limit = -1);
Load findLoad(const Workspace& workspace, qint64 id);

} // namespace studio
