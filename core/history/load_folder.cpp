#include "core/history/load_folder.h"

namespace studio {
namespace {

QString generationKey(const Load& load, size_t fileIndex, const char* suffix) {
    return QString("%1/%2.%3").arg(loadKey(load.id)).arg(fileIndex).arg(load.files[fileIndex].generation) + suffix;
}

QString scratchKey(const Load& load) {
    return loadKey(load.id) + "/scratch";
}

QString keptKey(const Load& load) {
    return loadKey(load.id) + "/kept";
}

// Baselines are only a cache, and not worth the wait for the disk.
bool isBaseline(const QString& key) {
    return key.count('/') == 2 && key.endsWith(".baseline");
}

bool isStaged(const QString& key) {
    return key.count('/') == 2 && key.endsWith(".staged");
}

} // namespace

QString loadKey(qint64 load) {
    return "loads/" + QString::number(load);
}

QString archiveKey(const QString& importName, qint64 load) {
    return "archive/" + importName + (load > 0 ? '/' + QString::number(load) : QString());
}

bool isArchived(const QString& key) {
    return key.startsWith(archiveKey({}));
}

QString givenKey(const Load& load, size_t entry) {
    return loadKey(load.id) + "/given/" + QString::number(entry) + '/' + load.sources[entry].name();
}

QStringList lastingKeysOf(const FileStore& files) {
    QStringList keys = files.keysUnder("loads");
    keys.removeIf([](const QString& key) { return isBaseline(key) || key.section('/', 2, 2) == "scratch"; });
    return keys + files.keysUnder("archive");
}

QString takenFolderKey(const Load& load) {
    return loadKey(load.id) + "/taken";
}

QString takenKey(const Load& load, size_t entry) {
    return takenFolderKey(load) + '/' + QString::number(entry) + '/' + load.sources[entry].name();
}

QString archivedKey(const Load& load, size_t entry) {
    const QString name = load.sources[entry].name();
    const bool hasNamesake = std::ranges::count(load.sources, name, &LoadSource::name) > 1;
    return archiveKey(load.importName, load.id) + '/' + (hasNamesake ? QString::number(entry + 1) + '/' : QString()) +
           name;
}

void makeLoadFolder(const Workspace& workspace, const Load& load) {
    workspace.files().placeFor(scratchKey(load));
}

void keepLoadFolder(const Workspace& workspace, const Load& load) {
    for (const QString& key : workspace.files().keysUnder(loadKey(load.id))) {
        if (isStaged(key) || key.startsWith(keptKey(load)))
            workspace.files().keep(key);
    }
}

QString stagedFileOf(const Workspace& workspace, const Load& load, size_t fileIndex) {
    return workspace.files().fetch(generationKey(load, fileIndex, ".staged"));
}

QString newStagedFileOf(const Workspace& workspace, const Load& load, size_t fileIndex) {
    return workspace.files().placeFor(generationKey(load, fileIndex, ".staged"));
}

bool hasStagedFile(const Workspace& workspace, const Load& load, size_t fileIndex) {
    return workspace.files().has(generationKey(load, fileIndex, ".staged"));
}

QString nextBaselineOf(const Workspace& workspace, const Load& load, size_t fileIndex) {
    return workspace.files().pathOf(generationKey(load, fileIndex, ".baseline"));
}

QString undoFileOf(const Workspace& workspace, const Load& load, size_t fileIndex) {
    return workspace.files().placeFor(scratchKey(load) + "/undo." + QString::number(fileIndex));
}

QString scratchFolderOf(const Workspace& workspace, const Load& load) {
    return workspace.files().pathOf(scratchKey(load));
}

QString keptFolderOf(const Workspace& workspace, const Load& load) {
    return workspace.files().pathOf(keptKey(load));
}

void tidyLoadFolder(const Workspace& workspace, const Load& load) {
    QStringList needed;
    for (size_t index = 0; index < load.files.size(); ++index) {
        if (load.hasRows())
            needed << generationKey(load, index, ".staged");
        if (load.isWaiting())
            needed << generationKey(load, index, ".baseline");
    }
    QStringList spent = workspace.files().keysUnder(loadKey(load.id));
    spent.removeIf([&](const QString& key) { return needed.contains(key) || !(isStaged(key) || isBaseline(key)); });
    if (load.status != LoadStatus::Applied && !load.isWaiting())
        spent << keptKey(load);
    const QString taken = workspace.files().pathOf(takenFolderKey(load)) + '/';
    if (std::ranges::none_of(load.sources, [&](const LoadSource& source) { return source.path.startsWith(taken); }))
        spent << takenFolderKey(load);
    // What stays behind goes with the load.
    for (const QString& key : spent << scratchKey(load))
        attempt([&] { workspace.files().remove(key); });
}

} // namespace studio
