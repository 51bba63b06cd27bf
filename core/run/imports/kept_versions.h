// Every version of an import's definition, with its sub-plan as it then was.
//
// History keeps the list as a note on the import, so it follows a rename, goes with a deletion, and a copy starts its
// own. Neither pausing nor renaming makes a version. Each function blocks.
#pragma once

#include "core/history/history.h"

namespace studio {

struct KeptVersion {
    int number = 0;       // from 1
    QDateTime time;       // when it was saved or, for one that was edited by hand, first seen
    QString hash;         // that History::definition() knows it by
    qint64 afterLoad = 0; // the import's latest by then
};

// Oldest first; the last is today's, if that can be read. It first keeps any that were edited by hand, or that only a
// load of an earlier release remembers.
std::vector<KeptVersion> keptVersions(const Workspace& workspace, History& history, const QString& importName);
// The number of the one that it ran under. 0 for a dry run of an unsaved definition.
int versionOfLoad(History& history, const std::vector<KeptVersion>& versions, const Load& load);

// The import itself, or those that use the sub-plan.
QStringList importsMadeOf(const Workspace& workspace, const DocumentId& id);
// Writes a definition or a sub-plan, and keeps the versions before and after of every import that this changes.
void writeKeepingVersions(const Workspace& workspace, const DocumentId& id, const QByteArray& bytes);

} // namespace studio
