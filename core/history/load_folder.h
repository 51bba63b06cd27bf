// The files that a load keeps in the workspace's file store: staged changes, baselines, and its suppliers' files.
#pragma once

#include "core/definition/workspace.h"
#include "core/history/load.h"

namespace studio {

QString loadKey(qint64 load);
// With a load, the part of the import's archive that holds that load's files.
QString archiveKey(const QString& importName, qint64 load = 0);

bool isArchived(const QString& key);
// For the copy of a file that it was given, which lets other seats run it again.
QString givenKey(const Load& load, size_t entry);
// All that a copy of the workspace needs.
QStringList lastingKeysOf(const FileStore& files);
// For the copies that it reads of picked-up files, until they are archived.
QString takenFolderKey(const Load& load);
// Where the load's copy of one of its sources is while it runs.
QString takenKey(const Load& load, size_t entry);
// And once it has come to rest.
QString archivedKey(const Load& load, size_t entry);

// Readies the place of the files below. They may be lost until keepLoadFolder() returns.
void makeLoadFolder(const Workspace& workspace, const Load& load);
void keepLoadFolder(const Workspace& workspace, const Load& load);

// These are of the file's current generation.
QString stagedFileOf(const Workspace& workspace, const Load& load, size_t fileIndex);
// For writing it.
QString newStagedFileOf(const Workspace& workspace, const Load& load, size_t fileIndex);
bool hasStagedFile(const Workspace& workspace, const Load& load, size_t fileIndex);
QString nextBaselineOf(const Workspace& workspace, const Load& load, size_t fileIndex);
// The changes that take the load back, for as long as its undo runs.
QString undoFileOf(const Workspace& workspace, const Load& load, size_t fileIndex);

// For what pre-processors need until the load comes to rest.
QString scratchFolderOf(const Workspace& workspace, const Load& load);
// For what they need as long as the load is, or may yet be, applied.
QString keptFolderOf(const Workspace& workspace, const Load& load);
// Removes the files that a load of this status no longer needs.
void tidyLoadFolder(const Workspace& workspace, const Load& load);

} // namespace studio
