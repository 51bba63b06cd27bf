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

QString pathAtThisSeat(const Workspace& workspace, const Load& load, const LoadSource& source) {
    const FileStore& files = workspace.files();
    const QString copy = givenKey(load, size_t(&source - load.sources.data()));
    return stampOf(QFileInfo(source.path)) != source.stamp && files.has(copy) ? files.pathOf(copy) : source.path;
}

QString readablePathOf(const Workspace& workspace, const Load& load, const LoadSource& source) {
    return workspace.files().readable(pathAtThisSeat(workspace, load, source));
}

} // namespace studio
