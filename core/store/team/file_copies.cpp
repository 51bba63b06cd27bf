#include "core/store/team/file_copies.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/store/folder/folder_stores.h"

#include <QFileInfo>

#include <sys/stat.h>

namespace studio {

FileCopies::FileCopies(const QString& home) : m_folder(folderIn(home)), m_files(filesInFolder(m_folder)) {}

QString FileCopies::contentOf(const QString& key) const {
    return QFileInfo(markPath(key)).symLinkTarget().section('/', -1);
}

// A link is made in one step, and without a wait for the disk.
void FileCopies::mark(const QString& key, const QString& content) const {
    makeFolder(m_folder + "/marks");
    const QString draft = m_folder + "/marks/" + randomToken();
    if (QFile link(content); !link.link(draft))
        failOnFile(link);
    renameOver(draft, markPath(key));
}

void FileCopies::unmark(const QString& key) const {
    QFile::remove(markPath(key));
}

void FileCopies::sweep() const {
    constexpr qint64 daysKept = 3;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QFileInfo swept(m_folder + "/swept");
    if (swept.exists() && swept.lastModified().addDays(1) > now)
        return;
    saveWholeFile(swept.filePath(), {});
    for (const QString& key : m_files->keysUnder("loads") + m_files->keysUnder("archive")) {
        struct stat status{};
        if (lstat(QFile::encodeName(markPath(key)).constData(), &status) != 0)
            lstat(QFile::encodeName(m_files->pathOf(key)).constData(), &status);
        if (QDateTime::fromSecsSinceEpoch(status.st_ctime).addDays(daysKept) < now) {
            m_files->remove(key);
            unmark(key);
        }
    }
}

QString FileCopies::markPath(const QString& key) const {
    return m_folder + "/marks/" + hashOf(key.toStdString()).toHex();
}

} // namespace studio
