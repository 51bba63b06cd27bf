// Downloads wait in a hidden folder until history has noted them. So after any crash, each arrives exactly once.
#pragma once

#include "core/source/remote/fetch.h"
#include "core/source/remote/fetched_files.h"
#include "core/source/remote/remote.h"

namespace studio {

class ArrivalBatch {
public:
    ArrivalBatch(const Workspace& workspace, History& history, const Definition& definition, const Job& job);
    // Removes what was not delivered.
    ~ArrivalBatch();
    Q_DISABLE_COPY_MOVE(ArrivalBatch)

    const QString& downloads() const { return m_downloads; }
    QString knownVersionOf(const RemoteFile& offer) const { return m_fetched.byEntry.value(offer.entry).version; }
    void noteListing(const std::vector<RemoteFile>& offers);
    // In the order to load them. What turns out to be known is dropped.
    void add(const RemoteFile& offer, const Downloaded& download);
    void deliver();
    const std::vector<FetchedFile>& delivered() const { return m_delivered; }

private:
    qint64 timeInFolder(const DownloadedFile& file, bool followsAll);
    void removeDownloads() const;

    const Workspace& m_workspace;
    History& m_history;
    const Job& m_job;
    QString m_importName;
    bool m_awaitsLoads;
    QString m_folder;
    QString m_downloads;
    FetchedFiles m_saved;
    FetchedFiles m_fetched;
    QHash<QString, QString> m_goneByIdentity;
    QHash<QString, qint64> m_latestTimes; // of the files that wait: by name, and of all under no name
    std::vector<FetchedFile> m_added;
    std::vector<FetchedFile> m_delivered;
};

} // namespace studio
