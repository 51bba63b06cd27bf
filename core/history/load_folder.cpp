#include "core/history/load_folder.h"

#include <QDir>

namespace studio {
namespace {

QString pathInLoadFolder(const Workspace& workspace, const Load& load, size_t fileIndex, const QString& suffix) {
    return workspace.loadFolder(load.id) + '/' + QString::number(fileIndex) + '.' +
           QString::number(load.files[fileIndex].generation) + suffix;
}

} // namespace

QString stagedFileOf(const Workspace& workspace, const Load& load, size_t fileIndex) {
    return pathInLoadFolder(workspace, load, fileIndex, ".staged");
}

QString nextBaselineOf(const Workspace& workspace, const Load& load, size_t fileIndex) {
    return pathInLoadFolder(workspace, load, fileIndex, ".baseline");
}

QString scratchFolderOf(const Workspace& workspace, const Load& load) {
    return workspace.loadFolder(load.id) + "/scratch";
}

QString keptFolderOf(const Workspace& workspace, const Load& load) {
    return workspace.loadFolder(load.id) + "/kept";
}

void tidyLoadFolder(const Workspace& workspace, const Load& load) {
    QDir(scratchFolderOf(workspace, load)).removeRecursively();
    if (load.status != LoadStatus::Applied && !load.isWaiting())
        QDir(keptFolderOf(workspace, load)).removeRecursively();
    QStringList kept;
    for (size_t index = 0; index < load.files.size(); ++index) {
        if (load.hasRows())
            kept << stagedFileOf(workspace, load, index);
        if (load.isWaiting())
            kept << nextBaselineOf(workspace, load, index);
    }
    const QDir folder(workspace.loadFolder(load.id));
    for (const QFileInfo& file : folder.entryInfoList({"*.staged", "*.baseline"}, QDir::Files)) {
        if (!kept.contains(file.filePath()))
            QFile::remove(file.filePath());
    }
    folder.rmdir(folder.path());
}

} // namespace studio
