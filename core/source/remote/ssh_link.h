// A connection through libssh to a server whose key is vouched for, logged in.
#pragma once

#include "core/source/remote/access.h"

#include <libssh/libssh.h>

#include <atomic>
#include <thread>

namespace studio {

class SshLink {
public:
    explicit SshLink(const RemoteAccess& access);
    ~SshLink();
    Q_DISABLE_COPY_MOVE(SshLink)

    void connect();
    ssh_session session() const { return m_session.get(); }

    // libssh may wait for ever, so each of its calls goes through here. Silence or a cancel then cuts the connection.
    template <class Call>
    auto watched(const Call& call) {
        m_waitsSince = std::chrono::steady_clock::now();
        const auto result = call();
        m_waitsSince = notWaiting;
        return result;
    }
    // With the reason why the connection was cut, if it was, and else with this one.
    [[noreturn]] void failWith(const QString& cause, const QString& setting = {}) const;

private:
    using Instant = std::chrono::steady_clock::time_point;
    static constexpr Instant notWaiting = Instant::max();

    void close();
    void openSocket();
    void watch(const std::stop_token& stop);
    // Null algorithms are libssh's own choice.
    bool shakeHands(const char* keyAlgorithms);
    QString fingerprint() const;
    void checkServer();
    void logIn();
    int answerPrompts(const QByteArray& password);

    const RemoteAccess& m_access;
    int m_socket = -1;
    int m_lentSocket = -1; // libssh may close it at any time, so the watchdog has the other
    std::unique_ptr<ssh_session_struct, void (*)(ssh_session)> m_session{nullptr, ssh_free};
    std::atomic<Instant> m_waitsSince = notWaiting;
    std::atomic<bool> m_wasSilent = false;
    std::jthread m_watchdog;
};

} // namespace studio
