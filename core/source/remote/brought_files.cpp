// A file is drafted, then recorded, then moved into the folder. So a record without its draft means that it arrived.
#include "core/source/remote/brought_files.h"

#include <QDir>

namespace studio {

BroughtFiles::BroughtFiles(const QString& folder, const QString& token)
    : m_folder(folder), m_records(folder + "/.fetched-" + token) {
    look();
}

QStringList BroughtFiles::ids() const {
    QStringList all;
    for (const QString& name : QDir(m_records).entryList(QDir::Files))
        all << name.section('.', 0, 0);
    all.removeDuplicates();
    return all;
}

bool BroughtFiles::wasRemoved(const KeptArrival& arrival) const {
    return !has(arrival) && QFile::exists(recordOf(arrival.id)) && !QFile::exists(draftOf(arrival.id));
}

void BroughtFiles::bring(const KeptArrival& arrival, const FileStore& files, const QString& key, const Job& job) const {
    if (has(arrival))
        return note(arrival);
    if (!QFile::exists(recordOf(arrival.id))) {
        files.copyOut(key, draftOf(arrival.id));
        makeDurable(draftOf(arrival.id));
        job.reach("note who has the fetched files");
        note(arrival);
    }
    job.reach("bring a fetched file");
    addToFolderSource(m_folder, draftOf(arrival.id), arrival.name);
    makeDurable(m_folder);
}

void BroughtFiles::note(const KeptArrival& arrival) const {
    if (QFile::exists(recordOf(arrival.id)))
        return;
    makeFolder(m_records);
    saveWholeFile(recordOf(arrival.id), (arrival.stamp + '/' + arrival.name).toUtf8());
    makeDurable(m_records);
    makeDurable(m_folder);
}

void BroughtFiles::drop(const QStringList& ids, const Job& job) {
    // Drafts go first, or a seat that was frozen could still move one in.
    for (const QString& id : ids)
        removeFile(draftOf(id));
    look();
    for (const QString& id : ids) {
        if (!QFile::exists(recordOf(id)))
            continue;
        if (const QString path = m_paths.take(QString::fromUtf8(readWholeFile(recordOf(id)))); !path.isEmpty()) {
            removeFile(path);
            makeDurable(QFileInfo(path).path());
        }
    }
    job.reach("forget the copies of taken files");
    for (const QString& name : QDir(m_records).entryList(QDir::Files)) {
        if (ids.contains(name.section('.', 0, 0)))
            removeFile(m_records + '/' + name);
    }
    makeDurable(QDir().rmdir(m_records) ? m_folder : m_records);
}

void BroughtFiles::look() {
    m_paths.clear();
    const std::optional<std::vector<OfferedFile>> files = openSource(m_folder)->list();
    // A folder that cannot be read must not pass for one that was emptied.
    if (!files && QFileInfo::exists(m_folder))
        failWithSystemError(m_folder, EACCES);
    for (const OfferedFile& file : files.value_or(std::vector<OfferedFile>()))
        m_paths[file.stamp() + '/' + file.name] = pathInFolder(m_folder, file);
}

QString BroughtFiles::recordOf(const QString& id) const {
    return draftOf(id) + ".brought";
}

QString pathInFolder(const QString& folder, const OfferedFile& file) {
    return folder + '/' + QString::fromUtf8(QByteArray::fromPercentEncoding(file.entry.toLatin1()));
}

} // namespace studio
