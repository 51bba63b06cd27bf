// Locks as flock files, which the system frees when a process dies.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/store/folder/folder_stores.h"
#include "core/store/team/store_file.h"

#include <sys/file.h>

namespace studio {
namespace {

struct LockedFile : HeldLock {
    QFile file;
};

class FolderLocks : public Locks {
public:
    explicit FolderLocks(const QString& folder)
        : m_folder(folder + "/cache/locks"), m_storeFile(StoreFile::pathIn(folder)) {}

    Lock tryToTake(const QString& subject) override {
        makeFolder(m_folder);
        auto lock = std::make_unique<LockedFile>();
        lock->file.setFileName(fileOf(subject));
        openFile(lock->file, QIODevice::ReadWrite);
        if (::flock(lock->file.handle(), LOCK_EX | LOCK_NB) == 0) {
            // What it went on to do would be missing from the team's history.
            if (QFileInfo::exists(m_storeFile))
                fail(ErrorKind::Environment, {},
                     Text::tr("The workspace has been shared with a team meanwhile. Open it again."));
            return lock;
        }
        if (errno != EWOULDBLOCK)
            failWithSystemError(fileOf(subject), errno);
        return nullptr;
    }

    void noteAlive(const QString& subject, const QDateTime& time) override {
        if (QFile note(fileOf(subject) + ".alive"); note.open(QIODevice::WriteOnly))
            note.setFileTime(time, QFile::FileModificationTime);
    }

    QDateTime lastAlive(const QString& subject) const override {
        return QFileInfo(fileOf(subject) + ".alive").lastModified().toUTC();
    }

private:
    QString fileOf(const QString& subject) const { return m_folder + '/' + hashOf(subject.toStdString()).toHex(); }

    QString m_folder;
    QString m_storeFile;
};

} // namespace

std::unique_ptr<Locks> locksInFolder(const QString& folder) {
    return std::make_unique<FolderLocks>(folder);
}

} // namespace studio
