// A server that offers files. What is new there is fetched into the import's folder, which is then its Source.
#pragma once

#include "core/source/remote/download.h"

namespace studio {

// A file, or something that files come out of: a message, a link.
struct RemoteFile {
    QString entry;   // what the server knows it by, from one fetch to the next
    QString version; // changes when it does; empty if only a download tells
    QString name;    // a plain one; empty if only a download tells
    qint64 size = -1;
    qint64 modified = 0; // in milliseconds since 1970, by the server's clock
    bool isFolder = false;
};

struct ListingOrder {
    QStringList patterns;
    // Such a one needs only its entry and its version.
    std::function<bool(const RemoteFile&)> isKnown = [](const RemoteFile&) { return false; };
};

struct DownloadOrder {
    RemoteFile offer;
    QString knownVersion; // that was fetched before, if any
    QStringList patterns; // for the files of a message
    QString folder;       // to write them to
};

struct Downloaded {
    std::vector<DownloadedFile> files;
    QString version;
    // If the server's versions prove nothing: the same for two downloads of one thing, whatever their entries.
    QString identity;
    bool isStillChanging = false; // and so there are no files
};

// For one thread at a time. Each function blocks, and fails with an error that names the server.
class Remote {
public:
    virtual ~Remote() = default;

    // Whether it may list a file that is still being uploaded.
    virtual bool listsUnfinishedFiles() const { return false; }
    // All that one of the patterns may take.
    virtual std::vector<RemoteFile> list(const ListingOrder& order) = 0;
    // For a person to choose from, so each has a name.
    virtual std::vector<RemoteFile> browse() { return list({{"*"}}); }
    virtual Downloaded download(const DownloadOrder& order) = 0;
    // Deletes or moves that version, as the settings say. False if the server has another by now, which it keeps.
    // It can be done again after a crash.
    virtual bool release(const RemoteFile&) { return false; }
};

// The access must outlive it. To add a protocol, add its file and a line to remote.cpp, and one to remoteKinds().
std::unique_ptr<Remote> openRemote(const RemoteAccess& access);

std::unique_ptr<Remote> openSftpRemote(const RemoteAccess& access);
std::unique_ptr<Remote> openFtpRemote(const RemoteAccess& access);
std::unique_ptr<Remote> openHttpRemote(const RemoteAccess& access);
std::unique_ptr<Remote> openS3Remote(const RemoteAccess& access);
std::unique_ptr<Remote> openImapRemote(const RemoteAccess& access);

} // namespace studio
