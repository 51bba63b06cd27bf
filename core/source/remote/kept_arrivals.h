// In a team, a fetched file waits in the store until a load has taken it, so that it outlives the seat that fetched it.
// A seat that works on the import gets a copy in its folder, and drops its copy of what no longer waits.
#pragma once

#include "core/history/history.h"
#include "core/source/remote/brought_files.h"
#include "core/source/remote/fetched_files.h"

namespace studio {

// What history notes now. Change it only under the import's lock.
class KeptArrivals {
public:
    KeptArrivals(const Workspace& workspace, History& history, QString importName);

    // It saves what was fetched in the same step, and leaves nothing arriving.
    void keep(FetchedFiles& fetched);
    // For a workspace that is being shared: from now on these files of the folder are the ones that wait.
    void adopt(const QString& folder, const std::vector<OfferedFile>& files);
    // Makes this seat's folder agree. A file that somebody has removed from it waits no longer, on any seat.
    void bring(const Job& job);
    void dropTakenCopies(const Job& job) const;
    // In the step that records a load whose files will not be tried again. Returns the entries that were kept here.
    QList<size_t> noteTaken(const Load& load);
    // For an import that is being deleted.
    void removeFiles() const;

    bool areMissingHere() const;

private:
    QString folder() const;
    QString keyOf(const QString& id = {}) const;
    void add(const QString& path, const QString& name);
    void save() const;
    void dropCopies(BroughtFiles& brought, const Job& job) const;
    void withdrawRemoved(const BroughtFiles& brought);

    const Workspace& m_workspace;
    History& m_history;
    QString m_importName;
    QString m_token; // names its files, so that they follow a rename; empty until one is kept
    QList<KeptArrival> m_waiting;
};

} // namespace studio
