#include "core/net/curl.h"

#include <QFile>

#include <cmath>

namespace studio {

QString shownAddress(const QUrl& url) {
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QString silenceOf(double seconds) {
    return Text::tr("The server has sent nothing for %1 seconds.").arg(seconds);
}

Curl::Curl(Options options) : m_options(std::move(options)) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    check(started);
    m_easy.reset(curl_easy_init());
    m_multi.reset(curl_multi_init());
    if (!m_easy || !m_multi)
        throw std::bad_alloc();
    check(curl_easy_setopt(handle(), CURLOPT_ERRORBUFFER, m_reason.data()));
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_PROTOCOLS_STR, QByteArray(m_options.protocols));
    set(CURLOPT_USERAGENT, QByteArray("ImportStudio/" STUDIO_VERSION));
    set(CURLOPT_SSL_VERIFYPEER, 1L);
    set(CURLOPT_SSL_VERIFYHOST, 2L);
    if (!m_options.caFile.isEmpty()) {
        set(CURLOPT_CAINFO, QFile::encodeName(m_options.caFile));
        set(CURLOPT_CAPATH, QByteArray());
    }
    // These only back up stopIfDue(), where libcurl waits without calling back.
    const long patience = std::lround(m_options.timeoutSeconds) + 2;
    set(CURLOPT_CONNECTTIMEOUT, patience);
    set(CURLOPT_SERVER_RESPONSE_TIMEOUT, patience);
    set(CURLOPT_BUFFERSIZE, 512L << 10);
    set(CURLOPT_NOPROGRESS, 0L);
    connectCallbacks();
}

void Curl::connectCallbacks() {
    static constexpr auto deliver = [](void* self, Receiver Request::* which, std::string_view bytes) {
        Curl& curl = *static_cast<Curl*>(self);
        const bool goesOn = curl.survives([&] {
            if (curl.m_request != nullptr && curl.m_request->*which)
                (curl.m_request->*which)(bytes);
        });
        curl.m_silence.start();
        return goesOn ? bytes.size() : size_t(CURL_WRITEFUNC_ERROR);
    };
    const curl_write_callback onBody = [](char* bytes, size_t, size_t count, void* self) {
        return deliver(self, &Request::onBody, {bytes, count});
    };
    const curl_write_callback onHeader = [](char* bytes, size_t, size_t count, void* self) {
        return deliver(self, &Request::onHeader, {bytes, count});
    };
    const curl_read_callback produce = [](char* into, size_t, size_t room, void* self) {
        Curl& curl = *static_cast<Curl*>(self);
        size_t count = 0;
        const bool goesOn = curl.survives([&] {
            if (curl.m_request != nullptr && curl.m_request->produce)
                count = curl.m_request->produce(into, room);
        });
        return goesOn ? count : size_t(CURL_READFUNC_ABORT);
    };
    const curl_xferinfo_callback onProgress = [](void* self, curl_off_t, curl_off_t down, curl_off_t, curl_off_t up) {
        Curl& curl = *static_cast<Curl*>(self);
        if (std::exchange(curl.m_moved, down + up) != down + up)
            curl.m_silence.start();
        return curl.survives([&] { curl.stopIfDue(); }) ? 0 : 1;
    };
    check(curl_easy_setopt(handle(), CURLOPT_WRITEFUNCTION, onBody));
    check(curl_easy_setopt(handle(), CURLOPT_HEADERFUNCTION, onHeader));
    check(curl_easy_setopt(handle(), CURLOPT_READFUNCTION, produce));
    check(curl_easy_setopt(handle(), CURLOPT_XFERINFOFUNCTION, onProgress));
    for (const CURLoption option : {CURLOPT_WRITEDATA, CURLOPT_HEADERDATA, CURLOPT_READDATA, CURLOPT_XFERINFODATA})
        check(curl_easy_setopt(handle(), option, this));
}

void Curl::set(CURLoption option, long number) {
    check(curl_easy_setopt(handle(), option, number));
}

void Curl::set(CURLoption option, const QByteArray& text) {
    check(curl_easy_setopt(handle(), option, text.isNull() ? nullptr : text.constData()));
}

void Curl::setList(CURLoption option, const QByteArrayList& lines) {
    curl_slist* list = nullptr;
    for (const QByteArray& line : lines)
        list = curl_slist_append(list, line.constData());
    m_lists[option].reset(list);
    check(curl_easy_setopt(handle(), option, list));
}

void Curl::logIn(const QString& user, const QString& password) {
    hide(password);
    set(CURLOPT_USERNAME, user.toUtf8());
    set(CURLOPT_PASSWORD, password.toUtf8());
}

void Curl::hide(const QString& secret) {
    if (!secret.isEmpty() && !m_secrets.contains(secret))
        m_secrets << secret;
}

long Curl::perform(const Request& request, const Job& job) {
    job.stopIfCancelled();
    set(CURLOPT_URL, request.url);
    m_request = &request;
    m_job = &job;
    m_reason.front() = '\0';
    m_moved = 0;
    m_silence.start();
    const CURLcode code = transfer();
    m_request = nullptr;
    m_job = nullptr;
    if (m_thrown)
        std::rethrow_exception(std::exchange(m_thrown, nullptr));
    check(code);
    return status();
}

// curl_easy_perform() would notice a cancel only once a second.
CURLcode Curl::transfer() {
    constexpr int millisecondsBetweenChecks = 50;
    if (curl_multi_add_handle(m_multi.get(), handle()) != CURLM_OK)
        return CURLE_FAILED_INIT;
    int count = 0;
    while (curl_multi_perform(m_multi.get(), &count) == CURLM_OK && count > 0 && survives([this] { stopIfDue(); }))
        curl_multi_poll(m_multi.get(), nullptr, 0, millisecondsBetweenChecks, nullptr);
    const CURLMsg* end = curl_multi_info_read(m_multi.get(), &count);
    const CURLcode code = end != nullptr ? end->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(m_multi.get(), handle());
    return code;
}

bool Curl::survives(const std::function<void()>& work) noexcept {
    try {
        if (!m_thrown)
            work();
    } catch (...) {
        m_thrown = std::current_exception();
    }
    return !m_thrown;
}

void Curl::stopIfDue() const {
    if (m_job == nullptr)
        return;
    m_job->stopIfCancelled();
    if (double(m_silence.elapsed()) > m_options.timeoutSeconds * 1000)
        failWith(silenceOf(m_options.timeoutSeconds), "timeoutSeconds");
}

Curl::Receiver Curl::gatherInto(QByteArray& bytes) const {
    return [this, &bytes](std::string_view more) {
        constexpr qsizetype longestAnswer = 256 << 20;
        if (bytes.append(more.data(), std::ssize(more)).size() > longestAnswer)
            failWith(Text::tr("The server's answer has no end."));
    };
}

long Curl::status() const {
    long status = 0;
    curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &status);
    return status;
}

void Curl::check(CURLcode code) const {
    if (code == CURLE_OK)
        return;
    const QString reason = QString::fromUtf8(m_reason.front() != '\0' ? m_reason.data() : curl_easy_strerror(code));
    Error error = errorOf(reason.trimmed(), {});
    if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE)
        error = errorOf(Text::tr("The server's certificate cannot be trusted (%1).").arg(reason), "tlsCaFile");
    else if (code == CURLE_LOGIN_DENIED)
        error = errorOf(Text::tr("The server refuses the user or the password."), "user");
    error.properties["curl"] = QString::number(code);
    throw Failure(error);
}

Error Curl::errorOf(QString cause, const QString& setting) const {
    for (const QString& secret : m_secrets)
        cause.replace(secret, QStringLiteral("…"));
    return {.kind = ErrorKind::Environment, .place = m_options.place, .cause = cause, .setting = setting};
}

void Curl::failWith(const QString& cause, const QString& setting) const {
    throw Failure(errorOf(cause, setting));
}

} // namespace studio
