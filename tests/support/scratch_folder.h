// A folder that lasts for one test.
#pragma once

#include <QTemporaryDir>

namespace studio::tests {

class ScratchFolder {
public:
    ScratchFolder();
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    // Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace studio::tests
