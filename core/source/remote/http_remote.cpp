// The one file behind a link.
#include "core/base/text.h"
#include "core/net/curl.h"
#include "core/source/remote/mail.h"
#include "core/source/remote/remote.h"

namespace studio {
namespace {

bool haveOneOrigin(const QUrl& one, const QUrl& other) {
    const int usualPort = one.scheme() == "https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host() && one.port(usualPort) == other.port(usualPort);
}

// A version is the header that asks for any other: If-None-Match, or else If-Modified-Since.
class HttpRemote : public Remote {
public:
    explicit HttpRemote(const RemoteAccess& access)
        : m_access(access), m_curl(access.openCurl("http,https")),
          m_entry(hashOf(viewOf(access.url.toEncoded())).toHex()) {
        const QJsonObject variables = access.settings.json["headersEnv"].toObject();
        for (const QString& name : variables.keys()) {
            const QString value = access.variable(variables[name].toString(), "headersEnv").trimmed();
            if (value.contains('\r') || value.contains('\n'))
                access.failWith(Text::tr("The value of the header %1 has a line break.").arg(quoted(name)),
                                "headersEnv");
            m_curl->hide(value);
            m_secretHeaders << (name + ": " + value).toUtf8();
        }
    }

    std::vector<RemoteFile> list(const ListingOrder&) override { return {{.entry = m_entry}}; }

    // Many servers have no HEAD, and a signed link holds for one method.
    std::vector<RemoteFile> browse() override {
        struct Enough {};
        RemoteFile file;
        try {
            get({}, [](std::string_view) { throw Enough(); }, [&] { file = described(); });
        } catch (const Enough&) {
            return {file};
        }
        return {described()};
    }

    Downloaded download(const DownloadOrder& order) override {
        std::optional<Download> copy;
        const auto begin = [&] { copy.emplace(m_access, order.folder, described().name, described().size); };
        const auto add = [&](std::string_view bytes) { copy->add(bytes); };
        long status = get(order.knownVersion.toUtf8(), add, begin);
        // A server may say so too if an older file has taken the place of the known one.
        if (const QByteArray time = header("Last-Modified"); status == notModified && !time.isEmpty() &&
                                                             order.knownVersion.startsWith("If-Modified-Since") &&
                                                             !order.knownVersion.endsWith(time))
            status = get({}, add, begin);
        if (status != found)
            return {.version = order.knownVersion};
        if (!copy)
            begin();
        const RemoteFile file = described();
        if (isGrowing(copy->size()))
            return {.isStillChanging = true};
        const DownloadedFile whole = copy->finish(file.modified);
        return {{whole}, file.version, hashOf((m_entry + whole.hash).toStdString()).toHex()};
    }

private:
    static constexpr long found = 200;
    static constexpr long noContent = 204;
    static constexpr long notModified = 304;

    QByteArray header(const char* name) const {
        curl_header* last = nullptr;
        return curl_easy_header(m_curl->handle(), name, 0, CURLH_HEADER, -1, &last) == CURLHE_OK ? last->value : "";
    }

    // In seconds since 1970; negative if there is none.
    qint64 timeIn(const char* name) const { return curl_getdate(header(name).constData(), nullptr); }

    // How old the file is by the server's own clock, if it tells.
    std::optional<qint64> ageInSeconds() const {
        const qint64 modified = timeIn("Last-Modified");
        const qint64 now = timeIn("Date");
        return modified < 0 || now < 0 ? std::nullopt : std::optional(now - modified);
    }

    RemoteFile described() const {
        RemoteFile file{.entry = m_entry, .name = fileNameInDisposition(header("Content-Disposition"))};
        if (file.name.isEmpty())
            file.name = offeredFileName(m_access.url.fileName());
        if (file.name.isEmpty())
            file.name = "download";
        curl_off_t size = -1;
        curl_easy_getinfo(m_curl->handle(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &size);
        file.size = size;
        const qint64 modified = timeIn("Last-Modified");
        file.modified = modified < 0 ? QDateTime::currentMSecsSinceEpoch() : modified * 1000;
        // Within its second, a file can change and keep its time, and a tag that is made of that (RFC 9110, 8.8.2.2).
        if (ageInSeconds() == 0)
            return file;
        if (!header("ETag").isEmpty())
            file.version = "If-None-Match: " + header("ETag");
        else if (ageInSeconds() > 0)
            file.version = "If-Modified-Since: " + header("Last-Modified");
        return file;
    }

    // A web server sends as much of an upload as it has.
    bool isGrowing(qint64 size) {
        if (double(ageInSeconds().value_or(INT_MAX)) >= m_access.settleSeconds || m_access.settleSeconds == 0 ||
            described().size < 0)
            return false;
        m_access.wait(m_access.settleSeconds);
        return browse().front().size > size;
    }

    // `begin` is called before the first bytes of the file. Redirects are followed here, since libcurl would send the
    // secret headers along.
    long get(const QByteArray& condition, const Curl::Receiver& take, std::function<void()> begin) {
        constexpr int mostRedirects = 10;
        const auto receive = [&](std::string_view bytes) {
            if (m_curl->status() >= 400)
                failOnStatus();
            if (m_curl->status() != found)
                return;
            if (begin)
                std::exchange(begin, nullptr)();
            take(bytes);
        };
        QUrl url = m_access.url;
        for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
            const bool isHome = haveOneOrigin(url, m_access.url);
            const bool logsIn = isHome && !(m_access.user + m_access.password).isEmpty();
            m_curl->hide(m_access.password);
            m_curl->set(CURLOPT_USERNAME, logsIn ? "" + m_access.user.toUtf8() : QByteArray());
            m_curl->set(CURLOPT_PASSWORD, logsIn ? "" + m_access.password.toUtf8() : QByteArray());
            m_curl->setList(CURLOPT_HTTPHEADER,
                            (isHome ? m_secretHeaders : QByteArrayList()) +
                                (condition.isEmpty() ? QByteArrayList() : QByteArrayList{condition}));
            const long status = m_curl->perform({.url = url.toEncoded(), .onBody = receive}, m_access.job);
            if (status == found || status == noContent || (status == notModified && !condition.isEmpty()))
                return status;
            if (status / 100 != 3 || header("Location").isEmpty())
                failOnStatus();
            const QUrl next = url.resolved(QUrl::fromEncoded(header("Location")));
            if (url.scheme() == "https" && next.scheme() != "https")
                m_access.failWith(Text::tr("The link leads to %1, which is not encrypted.").arg(next.host()));
            url = next;
            m_curl->hide(url.query(QUrl::FullyEncoded));
        }
        m_access.failWith(Text::tr("The link leads from one address to the next without end."));
    }

    [[noreturn]] void failOnStatus() const {
        const long status = m_curl->status();
        const QString meaning = status == 401 || status == 403 ? ' ' + Text::tr("It refuses access.")
                                : status == 404                ? ' ' + Text::tr("It has no such file.")
                                                               : QString();
        m_access.failWith(Text::tr("The server answers with status %1.").arg(status) + meaning);
    }

    const RemoteAccess& m_access;
    std::unique_ptr<Curl> m_curl;
    QString m_entry; // a hash, since the address may hold a secret
    QByteArrayList m_secretHeaders;
};

} // namespace

std::unique_ptr<Remote> openHttpRemote(const RemoteAccess& access) {
    return std::make_unique<HttpRemote>(access);
}

} // namespace studio
