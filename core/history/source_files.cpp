#include "core/history/source_files.h"

#include "core/base/files.h"
#include "core/history/load_folder.h"
#include "core/read/byte_source.h"

namespace studio {

QString hashOfFile(const QString& path, const Job& job) {
    return InputFile(path, job).finish().toHex();
}

bool isUnchanged(const LoadSource& source) {
    const QFileInfo file(source.path);
    if (source.hash.isEmpty())
        return file.exists() && stampOf(file) == source.stamp;
    return file.isFile() && file.size() > 0 && hashOfFile(source.path) == source.hash;
}

QString readablePathOf(const Workspace& workspace, const Load& load, const LoadSource& source) {
    const FileStore& files = workspace.files();
    const QString path = files.readable(source.path);
    const QString copy = givenKey(load, size_t(&source - load.sources.data()));
    return stampOf(QFileInfo(path)) != source.stamp && files.has(copy) ? files.fetch(copy) : path;
}

void keepGivenFilesForTeam(const Workspace& workspace, const Load& load) {
    // Sending a large file would take longer than its load, and one that was applied is seldom run again.
    constexpr qint64 largestAfterAppliedLoad = 32 << 20;
    FileStore& files = workspace.files();
    for (size_t entry = 0; workspace.team() && entry < load.sources.size(); ++entry) {
        const LoadSource& source = load.sources[entry];
        const QString key = files.keyOf(source.path);
        const QFileInfo file(source.path);
        if (source.isInInbox || isArchived(key) || !file.isFile() || stampOf(file) != source.stamp)
            continue;
        attempt([&] {
            if (!key.isEmpty())
                files.copy(key, givenKey(load, entry));
            else if (file.size() <= largestAfterAppliedLoad || load.isWaiting() || load.status == LoadStatus::Failed)
                files.keepFrom(source.path, givenKey(load, entry));
        });
    }
}

} // namespace studio
