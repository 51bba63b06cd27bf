// A folder that lasts for one test.
#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace studio::tests {

class ScratchFolder {
public:
    ScratchFolder();
    // For a program that takes no odd characters in a path.
    explicit ScratchFolder(const QString& plainName) : m_folder(QDir::temp().filePath(plainName)) {}
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    // Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;
    // Fills it with the workspace that a release wrote, such as "0.1".
    void copyRelease(const QString& version) const;

private:
    QTemporaryDir m_folder;
};

} // namespace studio::tests
