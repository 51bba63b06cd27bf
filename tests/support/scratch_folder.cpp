#include "tests/support/scratch_folder.h"

#include "core/base/files.h"

#include <QDir>
#include <QDirIterator>

namespace studio::tests {

// The awkward name keeps every test honest about paths.
ScratchFolder::ScratchFolder() : m_folder(QDir::temp().filePath("studio tést XXXXXX")) {}

QString ScratchFolder::write(const QString& name, const QByteArray& content) const {
    makeFolder(QFileInfo(path(name)).path());
    QFile file(path(name));
    openFile(file, QIODevice::WriteOnly);
    file.write(content);
    return path(name);
}

QByteArray ScratchFolder::read(const QString& name) const {
    return readWholeFile(path(name));
}

void ScratchFolder::copyRelease(const QString& version) const {
    const QDir stored(STUDIO_TESTS "/release/" + version);
    for (QDirIterator files(stored.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        copyFile(file, path(stored.relativeFilePath(file)));
    }
}

} // namespace studio::tests
