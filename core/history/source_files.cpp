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

} // namespace studio
