// The objects under a prefix of an S3 bucket.
#include "core/net/curl.h"
#include "core/source/remote/remote_folder.h"
#include "core/source/remote/replies.h"

#include <QCryptographicHash>

namespace studio {
namespace {

class S3Remote : public RemoteFolder {
public:
    explicit S3Remote(const RemoteAccess& access) : RemoteFolder(access), m_curl(access.openCurl("http,https")) {
        const QString region = access.settings.text("region");
        const QString endpoint = access.settings.text("endpoint");
        m_bucket = '/' + access.url.host().toUtf8().toPercentEncoding();
        m_service = QUrl(endpoint.isEmpty() ? "https://s3." + region + ".amazonaws.com" : endpoint)
                        .toEncoded(QUrl::StripTrailingSlash | QUrl::RemoveQuery | QUrl::RemoveFragment);
        m_service.chop(m_service.endsWith('/') ? 1 : 0);
        m_curl->set(CURLOPT_PATH_AS_IS, 1L);
        if (access.user.isEmpty())
            return;
        m_curl->logIn(access.user, access.password);
        m_curl->set(CURLOPT_AWS_SIGV4, "aws:amz:" + region.toUtf8() + ":s3");
    }

    // An object appears whole, or not at all.
    bool listsUnfinishedFiles() const override { return false; }

    std::vector<RemoteFile> list(const ListingOrder&) override {
        std::vector<RemoteFile> files;
        QSet<QString> pages;
        for (S3Answer page{.isTruncated = true}; page.isTruncated;) {
            if (pages.contains(page.nextPage))
                m_access.failWith(Text::tr("The server's answer has no end."));
            pages << page.nextPage;
            page = listPage(m_access.folder(), page.nextPage);
            std::ranges::transform(page.objects, std::back_inserter(files), fileOf);
            for (const QByteArray& prefix : page.prefixes)
                files.push_back(folderAt('/' + prefix.left(prefix.size() - 1)));
        }
        // An empty object may stand for the folder itself.
        std::erase_if(files, [](const RemoteFile& file) { return file.name.isEmpty(); });
        return files;
    }

private:
    // One that is written again has another time, and one with other bytes another tag.
    static RemoteFile fileOf(const S3Object& object) {
        RemoteFile file = fileAt('/' + object.key, object.size, object.modified.toMSecsSinceEpoch());
        file.version += ' ' + object.tag;
        return file;
    }

    // libcurl signs the address as it is given, so it must be in the canonical form: encoded, and its query sorted.
    S3Answer request(const QByteArray& method, const QByteArray& address, QByteArrayList headers = {},
                     Download* into = nullptr) {
        headers << "x-amz-content-sha256: " +
                       QCryptographicHash::hash(QByteArray(), QCryptographicHash::Sha256).toHex();
        m_curl->setList(CURLOPT_HTTPHEADER, headers);
        m_curl->set(CURLOPT_CUSTOMREQUEST, method);
        QByteArray xml;
        const auto receive = [&, gather = m_curl->gatherInto(xml)](std::string_view bytes) {
            into != nullptr && m_curl->status() == 200 ? into->add(bytes) : gather(bytes);
        };
        const long status = m_curl->perform({.url = m_service + m_bucket + address, .onBody = receive}, m_access.job);
        // A copy can fail after its status was sent.
        S3Answer answer = s3AnswerIn(xml);
        if (status / 100 != 2 || !answer.error.isEmpty())
            m_curl->failWith(Text::tr("The server answers with status %1.").arg(status) +
                             (answer.error.isEmpty() ? QString() : ' ' + answer.error.left(300)));
        return answer;
    }

    S3Answer listPage(const QByteArray& start, const QString& page) {
        const QByteArray token = page.isEmpty() ? "" : "continuation-token=" + QUrl::toPercentEncoding(page) + '&';
        S3Answer answer = request("GET", "/?" + token + "delimiter=%2F&encoding-type=url&list-type=2&prefix=" +
                                             start.sliced(1).toPercentEncoding());
        if (!answer.isListing)
            m_access.failWith(Text::tr("The server's answer cannot be read."));
        return answer;
    }

    // A key sorts before all longer ones that start with it.
    std::optional<RemoteFile> find(const QByteArray& path) override {
        const QList<S3Object> objects = listPage(path, {}).objects;
        const auto found = std::ranges::find(objects, path.sliced(1), &S3Object::key);
        return found == objects.end() ? std::nullopt : std::optional(fileOf(*found));
    }

    void read(const QByteArray& path, qint64, Download& into) override {
        request("GET", path.toPercentEncoding("/"), {}, &into);
    }

    void remove(const QByteArray& path) override { request("DELETE", path.toPercentEncoding("/")); }

    void move(const QByteArray& path, const QByteArray& target) override {
        request("PUT", target.toPercentEncoding("/"),
                {"Content-Length: 0", "x-amz-copy-source: " + m_bucket + path.toPercentEncoding("/")});
        remove(path);
    }

    std::unique_ptr<Curl> m_curl;
    QByteArray m_service;
    QByteArray m_bucket;
};

} // namespace

std::unique_ptr<Remote> openS3Remote(const RemoteAccess& access) {
    return std::make_unique<S3Remote>(access);
}

} // namespace studio
