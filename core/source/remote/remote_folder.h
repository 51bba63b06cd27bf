// What SFTP, FTP and S3 share: files at paths, which may change while they are read.
#pragma once

#include "core/source/remote/remote.h"

namespace studio {

// A path is the server's own bytes, since a name need not be UTF-8.
class RemoteFolder : public Remote {
public:
    explicit RemoteFolder(const RemoteAccess& access) : m_access(access) {}

    bool listsUnfinishedFiles() const override { return true; }
    Downloaded download(const DownloadOrder& order) override;
    bool release(const RemoteFile& file) override;

protected:
    // Its version is its size and time.
    static RemoteFile fileAt(const QByteArray& path, qint64 size, qint64 modified);
    static RemoteFile folderAt(const QByteArray& path);
    // Those that the target lies in and the path does not, the outermost first.
    static QByteArrayList foldersToMake(const QByteArray& path, const QByteArray& target);

    virtual std::optional<RemoteFile> find(const QByteArray& path) = 0;
    virtual void read(const QByteArray& path, qint64 size, Download& into) = 0;
    virtual void remove(const QByteArray& path) = 0;
    // It makes the target's folder.
    virtual void move(const QByteArray& path, const QByteArray& target) = 0;

    const RemoteAccess& m_access;

private:
    QByteArray freePathFor(const QByteArray& path);
};

} // namespace studio
