// What the window and the command line do with loads. Each function blocks, and can be called from any thread.
#pragma once

#include "core/base/job.h"
#include "core/definition/workspace.h"
#include "core/history/load.h"

namespace studio {

struct RunRequest {
    QString importName;
    QStringList files; // one for each entry of the definition's files
    bool dryRun = false;
    bool full = false;
    bool stageOnly = false;
    bool noDeletes = false;
};

// Fails only if no load could be recorded, as for a faulty definition. Otherwise the load says how it went.
Load runImport(const Workspace& workspace, const RunRequest& request, const Job& job = {});

// These fail with the reason if they change nothing.
Load approveLoad(const Workspace& workspace, qint64 id, bool withDeletes, const Job& job = {});
Load refuseLoad(const Workspace& workspace, qint64 id, const Job& job = {});
Load undoLoad(const Workspace& workspace, qint64 id, const Job& job = {});

// Both first settle what a dead process left. Newest first; an empty name means every import.
std::vector<Load> listLoads(const Workspace& workspace, const QString& importName = {}, qint64 limit = -1);
Load findLoad(const Workspace& workspace, qint64 id);

} // namespace studio
