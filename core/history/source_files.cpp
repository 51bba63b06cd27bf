#include "core/history/source_files.h"

#include "core/base/files.h"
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

void moveFile(const QString& from, const QString& to) {
    makeFolder(QFileInfo(to).path());
    // A link is copied, since it may lead nowhere from another folder. Renaming fails between file systems.
    if (QFileInfo(from).isSymLink() || !attempt([&] { renameOver(from, to); })) {
        copyFile(from, to);
        makeDurable(to);
    }
    makeDurable(QFileInfo(to).path());
    removeFile(from);
    makeDurable(QFileInfo(from).path());
}

} // namespace studio
