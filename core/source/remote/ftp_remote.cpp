// A folder on an FTP server, with or without explicit TLS.
#include "core/base/text.h"
#include "core/net/curl.h"
#include "core/source/file_sets.h"
#include "core/source/remote/remote_folder.h"
#include "core/source/remote/replies.h"

namespace studio {
namespace {

class FtpRemote : public RemoteFolder {
public:
    explicit FtpRemote(const RemoteAccess& access) : RemoteFolder(access), m_curl(access.openCurl("ftp")) {
        if (access.url.scheme() == "ftps")
            m_curl->set(CURLOPT_USE_SSL, long(CURLUSESSL_ALL));
        if (!access.user.isEmpty())
            m_curl->logIn(access.user, access.password);
        // A file that grows meanwhile is no fault of the server's.
        m_curl->set(CURLOPT_IGNORE_CONTENT_LENGTH, 1L);
        m_curl->set(CURLOPT_PATH_AS_IS, 1L);
    }

    // What LIST prints is for people, and has no seconds and no time zone. So each file is asked about.
    std::vector<RemoteFile> list(const ListingOrder& order) override {
        const QByteArray folder = m_access.folder();
        QByteArrayList paths;
        for (const QByteArray& line : linesOfReply(namesIn(folder))) {
            const QByteArray name = line.sliced(line.lastIndexOf('/') + 1);
            if (!name.contains('\r') && !name.contains('\0') && isTakenByAny(order.patterns, fileAt(name, 0, 0).name))
                paths << folder + name;
        }
        constexpr qsizetype filesAtOnce = 500; // libcurl limits the replies to one request
        std::vector<RemoteFile> files;
        for (qsizetype first = 0; first < paths.size(); first += filesAtOnce)
            std::ranges::move(describe(paths.mid(first, filesAtOnce)), std::back_inserter(files));
        return files;
    }

private:
    static constexpr int fileUnavailable = 550;

    QByteArray urlOf(const QByteArray& path) const {
        QUrl server = m_access.url.adjusted(QUrl::RemovePath);
        server.setScheme("ftp");
        return server.toEncoded() + path.toPercentEncoding("/");
    }

    void prepare(bool isListing, const QByteArrayList& commands = {}) {
        m_curl->set(CURLOPT_FTP_FILEMETHOD, long(isListing ? CURLFTPMETHOD_SINGLECWD : CURLFTPMETHOD_NOCWD));
        m_curl->set(CURLOPT_DIRLISTONLY, long(isListing));
        m_curl->set(CURLOPT_NOBODY, long(!commands.isEmpty()));
        m_curl->setList(CURLOPT_POSTQUOTE, commands);
    }

    QByteArray namesIn(const QByteArray& folder) {
        QByteArray names;
        prepare(true);
        const Result<long> done = attempt(
            [&] { return m_curl->perform({.url = urlOf(folder), .onBody = m_curl->gatherInto(names)}, m_access.job); });
        // That is how some servers answer for an empty folder.
        if (!done && m_curl->status() == fileUnavailable &&
            done.error().properties["curl"].toInt() != CURLE_REMOTE_ACCESS_DENIED)
            return {};
        valueOrFail(done);
        return names;
    }

    // Returns a reply for each. A refusal is a fault unless the command starts with *.
    QList<FtpReply> send(const QByteArrayList& commands) {
        QByteArray text;
        prepare(false, commands);
        m_curl->perform({.url = urlOf("/"), .onHeader = m_curl->gatherInto(text)}, m_access.job);
        const QList<FtpReply> replies = ftpRepliesIn(text);
        if (replies.size() < commands.size())
            m_access.failWith(Text::tr("The server's answer cannot be read."));
        return replies.last(commands.size());
    }

    // A path starts from where the login leads (RFC 1738). Some servers take "MDTM 2027… name" for setting its time.
    static QByteArray argumentOf(const QByteArray& path) {
        return path.size() > 1 && (isDigit(path[1]) || path[1] == ' ') ? '.' + path : path.sliced(1);
    }

    // What has no size is taken for a folder.
    std::vector<RemoteFile> describe(const QByteArrayList& paths) {
        // Some servers tell no size in the mode of a listing.
        QByteArrayList commands{"TYPE I"};
        for (const QByteArray& path : paths)
            commands << "*SIZE " + argumentOf(path) << "*MDTM " + argumentOf(path);
        const QList<FtpReply> replies = send(commands);
        std::vector<RemoteFile> files;
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const FtpReply& size = replies[1 + (2 * index)];
            const FtpReply& modified = replies[2 + (2 * index)];
            const QDateTime time = ftpTimeOf(modified.text);
            bool isNumber = false;
            const qint64 bytes = size.text.toLongLong(&isNumber);
            if (size.code == fileUnavailable)
                files.push_back(folderAt(paths[index]));
            else if (isNumber && time.isValid())
                files.push_back(fileAt(paths[index], bytes, time.toMSecsSinceEpoch()));
            else
                m_access.failWith(
                    Text::tr("The server does not tell the size and the time of %1.").arg(folderAt(paths[index]).name));
        }
        return files;
    }

    std::optional<RemoteFile> find(const QByteArray& path) override {
        const RemoteFile file = describe({path}).front();
        return file.isFolder ? std::nullopt : std::optional(file);
    }

    void read(const QByteArray& path, qint64, Download& into) override {
        prepare(false);
        m_curl->perform({.url = urlOf(path), .onBody = [&](std::string_view bytes) { into.add(bytes); }}, m_access.job);
    }

    void remove(const QByteArray& path) override { send({"DELE " + argumentOf(path)}); }

    void move(const QByteArray& path, const QByteArray& target) override {
        QByteArrayList commands;
        for (const QByteArray& folder : foldersToMake(path, target))
            commands << "*MKD " + argumentOf(folder);
        send(commands << "RNFR " + argumentOf(path) << "RNTO " + argumentOf(target));
    }

    std::unique_ptr<Curl> m_curl;
};

} // namespace

std::unique_ptr<Remote> openFtpRemote(const RemoteAccess& access) {
    return std::make_unique<FtpRemote>(access);
}

} // namespace studio
