// Requests through libcurl that verify TLS, give up on a silent server, can be cancelled, and fail without secrets.
#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QElapsedTimer>
#include <QUrl>

#include <curl/curl.h>

#include <array>
#include <map>
#include <memory>
#include <string_view>

namespace studio {

// Without user, password, query and fragment.
QString shownAddress(const QUrl& url);

// For one thread at a time. Options and the connection last from one request to the next.
class Curl {
public:
    struct Options {
        QString place;         // how errors name the server
        const char* protocols; // the only ones allowed, such as "http,https"
        QString caFile;        // if empty, the system's certificates
        double timeoutSeconds = 60;
    };

    using Receiver = std::function<void(std::string_view bytes)>;

    // All are optional. What one of them throws comes out of perform().
    struct Request {
        QByteArray url;
        Receiver onBody;
        Receiver onHeader;                                      // in FTP, IMAP and SMTP, each line of the server's
        std::function<size_t(char* into, size_t room)> produce; // what to upload; 0 at its end
    };

    explicit Curl(Options options);
    Q_DISABLE_COPY_MOVE(Curl)
    ~Curl() = default;

    void set(CURLoption option, long number);
    // A null text unsets the option. CURLOPT_COPYPOSTFIELDS takes a body this way.
    void set(CURLoption option, const QByteArray& text);
    void setList(CURLoption option, const QByteArrayList& lines);
    void logIn(const QString& user, const QString& password);
    // Keeps it out of every error.
    void hide(const QString& secret);

    // Returns the server's last status, so an HTTP error is for the caller to judge. Any other fault is an Error of the
    // environment, whose property "curl" has the CURLcode.
    long perform(const Request& request, const Job& job);
    // For an answer that is kept in memory. It fails on one without end.
    Receiver gatherInto(QByteArray& bytes) const;
    long status() const;
    CURL* handle() const { return m_easy.get(); }
    [[noreturn]] void failWith(const QString& cause, const QString& setting = {}) const;

private:
    template <auto release>
    struct Releaser {
        void operator()(auto* handle) const { release(handle); }
    };

    void check(CURLcode code) const;
    // No exception may pass through libcurl.
    bool survives(const std::function<void()>& work) noexcept;
    void stopIfDue() const;
    void connectCallbacks();
    CURLcode transfer();
    Error errorOf(QString cause, const QString& setting) const;

    Options m_options;
    QStringList m_secrets;
    const Request* m_request = nullptr;
    const Job* m_job = nullptr;
    std::exception_ptr m_thrown;
    QElapsedTimer m_silence;
    curl_off_t m_moved = 0;
    std::array<char, CURL_ERROR_SIZE> m_reason{};
    std::map<CURLoption, std::unique_ptr<curl_slist, Releaser<curl_slist_free_all>>> m_lists;
    std::unique_ptr<CURL, Releaser<curl_easy_cleanup>> m_easy;
    std::unique_ptr<CURLM, Releaser<curl_multi_cleanup>> m_multi;
};

// The error of a server that has been silent for that long.
QString silenceOf(double seconds);

} // namespace studio
