#include "core/source/remote/arrival_batch.h"

#include "core/source/remote/kept_arrivals.h"
#include "core/source/source.h"

#include <QDir>

namespace studio {

ArrivalBatch::ArrivalBatch(const Workspace& workspace, History& history, const Definition& definition, const Job& job)
    : m_workspace(workspace), m_history(history), m_job(job), m_importName(definition.name),
      m_awaitsLoads(definition.operation.remote->afterLoad() != AfterLoad::Keep),
      m_folder(workspace.folderToUse(placeOfSource(workspace, definition.operation))),
      m_downloads(m_folder + "/.fetching-" + hashOf((history.workspaceId() + m_importName).toStdString()).toHex()) {
    // Elsewhere, an absent folder may be a share that is not mounted.
    if (m_folder.startsWith(workspace.folder() + '/'))
        makeFolder(m_folder);
    if (!QFileInfo::exists(m_folder))
        failWithSystemError(m_folder, ENOENT);
    finishArrivals(workspace, history, m_importName, job);
    removeDownloads();
    m_saved = m_fetched = FetchedFiles::read(history, m_importName);
    for (const OfferedFile& file : openSource(m_folder)->list().value_or(std::vector<OfferedFile>())) {
        for (const QString& name : {file.name, QString()})
            m_latestTimes[name] = std::max(m_latestTimes.value(name), file.modified);
    }
}

ArrivalBatch::~ArrivalBatch() {
    attempt([this] {
        if (QFileInfo::exists(m_downloads) && FetchedFiles::read(m_history, m_importName).arriving.isEmpty())
            removeDownloads();
    });
}

void ArrivalBatch::removeDownloads() const {
    QDir(m_downloads).removeRecursively();
}

// A server may list nothing for a while, as when its disk is not mounted, so what is gone is not forgotten at once.
void ArrivalBatch::noteListing(const std::vector<RemoteFile>& offers) {
    constexpr qint64 daysRemembered = 30;
    const qint64 today = m_job.now().date().toJulianDay();
    QSet<QString> listed;
    for (const RemoteFile& offer : offers)
        listed << offer.entry;
    m_goneByIdentity.clear();
    for (auto one = m_fetched.byEntry.begin(); one != m_fetched.byEntry.end();) {
        one->goneSince = listed.contains(one.key()) ? 0 : one->goneSince > 0 ? one->goneSince : today;
        const bool isForgotten = one->goneSince > 0 && today - one->goneSince > daysRemembered;
        if (one->goneSince > 0 && !isForgotten && !one->identity.isEmpty())
            m_goneByIdentity.insert(one->identity, one.key());
        one = isForgotten ? m_fetched.byEntry.erase(one) : std::next(one);
    }
}

void ArrivalBatch::add(const RemoteFile& offer, const Downloaded& download) {
    if (download.isStillChanging)
        return;
    FetchedVersion known = m_fetched.byEntry.value(offer.entry);
    if (known.identity != download.identity && m_goneByIdentity.contains(download.identity))
        known = m_fetched.byEntry.value(m_goneByIdentity[download.identity]);
    const bool isNew = !download.files.empty() && (download.identity.isEmpty() || download.identity != known.identity);
    // What was passed over, or is known, awaits no new load.
    const bool isAsBefore = !isNew && !known.identity.isEmpty();
    FetchedVersion next{download.version, isAsBefore ? known.identity : download.identity,
                        isAsBefore ? known.awaited : QStringList()};
    QList<ArrivingFile> arriving;
    for (const DownloadedFile& file : isNew ? download.files : std::vector<DownloadedFile>()) {
        QFile copy(file.path);
        openFile(copy, QIODevice::ReadWrite);
        if (!copy.setFileTime(QDateTime::fromMSecsSinceEpoch(timeInFolder(file, offer.name.isEmpty()), Qt::UTC),
                              QFile::FileModificationTime))
            failOnFile(copy);
        makeDurable(file.path);
        arriving << ArrivingFile{offer.entry, QDir(m_workspace.folder()).relativeFilePath(file.path), file.name};
        if (m_awaitsLoads)
            next.awaited << markOfFetchedFile(file.name, file.hash);
    }
    m_fetched.byEntry[offer.entry] = next;
    m_fetched.arriving << arriving;
    for (qsizetype index = 0; index < arriving.size(); ++index)
        m_added.push_back({arriving[index].name, download.files[size_t(index)].size});
}

// The folder's files are loaded by age. A new version must come after the one that waits, and a message after the last.
qint64 ArrivalBatch::timeInFolder(const DownloadedFile& file, bool followsAll) {
    const qint64 time = std::max(std::min(file.modified, QDateTime::currentMSecsSinceEpoch()),
                                 m_latestTimes.value(followsAll ? QString() : file.name) + 1);
    m_latestTimes[file.name] = time;
    m_latestTimes[{}] = std::max(m_latestTimes.value({}), time);
    return time;
}

void ArrivalBatch::deliver() {
    if (m_fetched == m_saved)
        return;
    if (!m_fetched.arriving.isEmpty()) {
        makeDurable(m_downloads);
        makeDurable(m_folder);
    }
    m_job.reach("note the fetched files");
    m_workspace.team() ? KeptArrivals(m_workspace, m_history, m_importName).keep(m_fetched)
                       : m_fetched.save(m_history, m_importName);
    // A second try at delivering must start from what history has.
    m_fetched.arriving.clear();
    m_saved = m_fetched;
    finishArrivals(m_workspace, m_history, m_importName, m_job);
    m_delivered.insert(m_delivered.end(), m_added.begin(), m_added.end());
    m_added.clear();
}

} // namespace studio
