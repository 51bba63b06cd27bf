// The load that an import's page shows, with all that its tabs need to fetch their rows.
#pragma once

#include "core/history/history.h"

namespace studio {

struct ShownLoad {
    Workspace workspace;
    Load load;
    Definition definition; // as the load ran under it; without files if that was invalid
    std::vector<LogLine> log;
    QString whyNotUndoable;
    bool hasLaterLoads = false; // that were applied
    bool hasUnreadFindings = false;
    size_t fileIndex = 0;
    int version = 0; // of the definition; 0 if it ran under one that was not saved

    // Reads history, so it is for a worker.
    static ShownLoad read(const Workspace& workspace, qint64 id);

    bool hasRows() const { return load.hasRows() && fileIndex < std::min(load.files.size(), definition.files.size()); }
    const LoadFile& file() const { return load.files[fileIndex]; }
    const FilePlan& plan() const { return definition.files[fileIndex]; }
    // The source field that a column comes from, or -1.
    qsizetype fieldOf(const QString& column) const;
    // For a tab that has no rows to show because the load has none.
    QString whyNoRows() const;
};

} // namespace studio
