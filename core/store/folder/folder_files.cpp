// Each file at the path that its key spells.
#include "core/base/files.h"
#include "core/store/folder/folder_stores.h"

#include <QDirIterator>

#include <unistd.h>

namespace studio {
namespace {

class FolderFiles : public FileStore {
public:
    explicit FolderFiles(const QString& folder) : m_start(folder + '/') {}

    QString pathOf(const QString& key) const override { return m_start + key; }

    QString fetch(const QString& key) const override { return pathOf(key); }

    QString keyOf(const QString& path) const override {
        return path.startsWith(m_start) ? path.sliced(m_start.size()) : QString();
    }

    QString placeFor(const QString& key) override {
        makeFolder(pathOf(parentOf(key)));
        return pathOf(key);
    }

    void keep(const QString& key) override {
        QSet<QString> folders;
        for (const QString& one : keysUnder(key)) {
            makeDurable(pathOf(one));
            for (QString folder = parentOf(one); !folder.isEmpty(); folder = parentOf(folder))
                folders << folder;
        }
        for (const QString& folder : folders)
            makeDurable(pathOf(folder));
    }

    void keepFrom(const QString& path, const QString& key) override {
        copyFileWithTime(path, pathOf(key));
        keep(key);
    }

    void copyOut(const QString& key, const QString& path) const override { copyFileWithTime(pathOf(key), path); }

    QStringList keysUnder(const QString& key) const override {
        if (QFileInfo(pathOf(key)).isFile())
            return {key};
        QStringList keys;
        for (QDirIterator files(pathOf(key), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            keys << keyOf(files.next());
        keys.sort();
        return keys;
    }

    void copy(const QString& from, const QString& to) override {
        for (const QString& one : keysUnder(from)) {
            const QString target = placeFor(to + one.sliced(from.size()));
            removeFile(target);
            // Not every disk has hard links, and an archive may lie on another.
            if (::link(QFile::encodeName(pathOf(one)).constData(), QFile::encodeName(target).constData()) != 0)
                copyFile(pathOf(one), target);
        }
        keep(to);
    }

    void remove(const QString& key) override {
        if (QFileInfo(pathOf(key)).isDir())
            QDir(pathOf(key)).removeRecursively();
        else
            removeFile(pathOf(key));
        // The top folders stay, since other loads are making room in them.
        for (QString folder = parentOf(key); folder.contains('/') && QDir().rmdir(pathOf(folder));)
            folder = parentOf(folder);
    }

private:
    static QString parentOf(const QString& key) { return key.left(std::max<qsizetype>(0, key.lastIndexOf('/'))); }

    QString m_start;
};

} // namespace

std::unique_ptr<FileStore> filesInFolder(const QString& folder) {
    return std::make_unique<FolderFiles>(folder);
}

} // namespace studio
