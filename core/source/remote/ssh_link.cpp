#include "core/source/remote/ssh_link.h"

#include "core/base/files.h"
#include "core/net/curl.h"
#include "core/source/remote/browsing.h"

#include <QDeadlineTimer>
#include <QDir>

#include <condition_variable>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace studio {
namespace {

constexpr int usualSshPort = 22;
constexpr std::chrono::milliseconds betweenSshChecks(50);
// The processor does the first ones itself, several times as fast as libssh's own first choice.
const char* const sshCiphers = "aes128-gcm@openssh.com,aes256-gcm@openssh.com,chacha20-poly1305@openssh.com,"
                               "aes128-ctr,aes192-ctr,aes256-ctr";

using SshKey = std::unique_ptr<ssh_key_struct, void (*)(ssh_key)>;

// Returns the system's error code.
int connectSocket(int socket, const addrinfo& address, const RemoteAccess& access) {
    if (::connect(socket, address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS)
        return errno;
    const QDeadlineTimer deadline(qint64(access.settings.number("timeoutSeconds") * 1000));
    for (pollfd waited{socket, POLLOUT, 0}; ::poll(&waited, 1, int(betweenSshChecks.count())) <= 0;) {
        if (deadline.hasExpired() || access.job.isCancelled())
            return ETIMEDOUT;
    }
    int code = 0;
    socklen_t size = sizeof(code);
    ::getsockopt(socket, SOL_SOCKET, SO_ERROR, &code, &size);
    return code;
}

ino_t inodeOfSocket(int handle) {
    struct stat status{};
    return ::fstat(handle, &status) == 0 && S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

} // namespace

SshLink::SshLink(const RemoteAccess& access) : m_access(access) {}

SshLink::~SshLink() {
    close();
}

void SshLink::close() {
    m_watchdog = {};
    if (m_socket < 0)
        return;
    ::shutdown(m_socket, SHUT_RD);
    if (m_session)
        ssh_disconnect(session());
    m_session.reset();
    // Whether libssh has closed it depends on its version, and on how the connection ended.
    if (const int lent = std::exchange(m_lentSocket, -1); inodeOfSocket(lent) == inodeOfSocket(m_socket))
        ::close(lent);
    ::close(std::exchange(m_socket, -1));
}

void SshLink::connect() {
    if (!shakeHands(nullptr))
        failWith(QString::fromUtf8(ssh_get_error(session())));
    checkServer();
    logIn();
}

// libssh would try only the first address of a name, and could not be cancelled meanwhile.
void SshLink::openSocket() {
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int code =
            ::getaddrinfo(m_access.url.host(QUrl::FullyEncoded).toLatin1().constData(),
                          QByteArray::number(m_access.url.port(usualSshPort)).constData(), &wanted, &found))
        failWith(QString::fromLocal8Bit(::gai_strerror(code)), "url");
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(found, ::freeaddrinfo);
    int code = 0;
    for (const addrinfo* address = found; address != nullptr && m_socket < 0; address = address->ai_next) {
        m_socket = ::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
        code = m_socket < 0 ? errno : connectSocket(m_socket, *address, m_access);
        if (code != 0 && m_socket >= 0)
            ::close(std::exchange(m_socket, -1));
    }
    if (m_socket < 0)
        failWith(Text::tr("The server cannot be reached: %1").arg(qt_error_string(code)));
    const int isOn = 1;
    ::setsockopt(m_socket, IPPROTO_TCP, TCP_NODELAY, &isOn, sizeof(isOn));
    m_watchdog = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

void SshLink::watch(const std::stop_token& stop) {
    const std::chrono::duration<double> patience(m_access.settings.number("timeoutSeconds"));
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (!m_wasSilent && !m_access.job.isCancelled()) {
        if (never.wait_for(lock, stop, betweenSshChecks, [&] { return stop.stop_requested(); }))
            return;
        const Instant since = m_waitsSince;
        m_wasSilent = since != notWaiting && std::chrono::steady_clock::now() - since > patience;
    }
    ::shutdown(m_socket, SHUT_RDWR);
}

bool SshLink::shakeHands(const char* keyAlgorithms) {
    close();
    openSocket();
    m_session.reset(ssh_new());
    if (!m_session)
        throw std::bad_alloc();
    const auto set = [this](ssh_options_e option, const void* value) {
        if (ssh_options_set(session(), option, value) != SSH_OK)
            failWith(QString::fromUtf8(ssh_get_error(session())));
    };
    const int port = m_access.url.port(usualSshPort);
    const long seconds = long(m_access.settings.number("timeoutSeconds")) + 2;
    const bool readsConfiguration = false; // which could name a program to run
    set(SSH_OPTIONS_PROCESS_CONFIG, &readsConfiguration);
    set(SSH_OPTIONS_HOST, m_access.url.host(QUrl::FullyEncoded).toLatin1().constData());
    set(SSH_OPTIONS_PORT, &port);
    set(SSH_OPTIONS_TIMEOUT, &seconds);
    set(SSH_OPTIONS_KNOWNHOSTS, QFile::encodeName(QDir::homePath() + "/.ssh/known_hosts").constData());
    set(SSH_OPTIONS_CIPHERS_S_C, sshCiphers);
    set(SSH_OPTIONS_CIPHERS_C_S, sshCiphers);
    if (!m_access.user.isEmpty())
        set(SSH_OPTIONS_USER, m_access.user.toUtf8().constData());
    if (keyAlgorithms != nullptr)
        set(SSH_OPTIONS_HOSTKEYS, keyAlgorithms);
    m_lentSocket = ::fcntl(m_socket, F_DUPFD_CLOEXEC, 0);
    set(SSH_OPTIONS_FD, &m_lentSocket);
    return watched([this] { return ssh_connect(session()) == SSH_OK; });
}

QString SshLink::fingerprint() const {
    ssh_key found = nullptr;
    ssh_get_server_publickey(session(), &found);
    const SshKey key(found, ssh_key_free);
    unsigned char* hash = nullptr;
    size_t size = 0;
    if (!key || ssh_get_publickey_hash(key.get(), SSH_PUBLICKEY_HASH_SHA256, &hash, &size) != 0)
        failWith(QString::fromUtf8(ssh_get_error(session())));
    const QByteArray bytes(reinterpret_cast<const char*>(hash), qsizetype(size));
    ssh_clean_pubkey_hash(&hash);
    return "SHA256:" + QString::fromLatin1(bytes.toBase64(QByteArray::OmitTrailingEquals));
}

void SshLink::checkServer() {
    const QString trusted = m_access.settings.text("hostKey").remove('=');
    const QString shown = fingerprint();
    if (shown == trusted)
        return;
    const ssh_known_hosts_e known = ssh_session_is_known_server(session());
    if (known == SSH_KNOWN_HOSTS_OK)
        return;
    // A server has several keys, and its owner may have told the fingerprint of another.
    for (const char* other :
         {"rsa-sha2-512,rsa-sha2-256", "ecdsa-sha2-nistp256,ecdsa-sha2-nistp384,ecdsa-sha2-nistp521"}) {
        if (!trusted.isEmpty() && shakeHands(other) && fingerprint() == trusted)
            return;
    }
    m_access.job.stopIfCancelled();
    QMap<QString, QString> properties{{fingerprintProperty, shown}};
    if (!trusted.isEmpty() || known == SSH_KNOWN_HOSTS_CHANGED || known == SSH_KNOWN_HOSTS_OTHER)
        properties.insert(changedKeyProperty, {});
    const QString cause =
        !properties.contains(changedKeyProperty)
            ? Text::tr(
                  "The server is not known yet. Its fingerprint is %1. If its owner confirms that, set \"hostKey\".")
            : Text::tr("The server's key is not the trusted one, so somebody may be posing as it. Its fingerprint is "
                       "%1. Only if its owner confirms that, set \"hostKey\".");
    throw Failure({.kind = ErrorKind::Environment,
                   .place = m_access.place,
                   .cause = cause.arg(shown),
                   .setting = "hostKey",
                   .properties = properties});
}

void SshLink::logIn() {
    const QByteArray password = m_access.password.toUtf8();
    int outcome = SSH_AUTH_DENIED;
    if (!m_access.keyFile.isEmpty()) {
        ssh_key found = nullptr;
        // Without this, a missing passphrase would be asked for on the terminal.
        const ssh_auth_callback askNobody = [](const char*, char*, size_t, int, int, void*) { return -1; };
        ssh_pki_import_privkey_base64(readWholeFile(m_access.keyFile).constData(),
                                      password.isEmpty() ? nullptr : password.constData(), askNobody, nullptr, &found);
        const SshKey key(found, ssh_key_free);
        if (!key)
            failWith(Text::tr("%1 is no private key, or the password is not its passphrase.").arg(m_access.keyFile),
                     "keyFile");
        outcome = watched([&] { return ssh_userauth_publickey(session(), nullptr, key.get()); });
    } else {
        outcome = watched([&] { return ssh_userauth_password(session(), nullptr, password.constData()); });
        if (outcome == SSH_AUTH_DENIED && (ssh_userauth_list(session(), nullptr) & SSH_AUTH_METHOD_INTERACTIVE) != 0)
            outcome = answerPrompts(password);
    }
    if (outcome == SSH_AUTH_ERROR)
        failWith(QString::fromUtf8(ssh_get_error(session())));
    if (outcome != SSH_AUTH_SUCCESS)
        failWith(m_access.keyFile.isEmpty() ? Text::tr("The server refuses the user or the password.")
                                            : Text::tr("The server refuses the user or the key."),
                 "user");
}

// Some servers take a password only as the answer to a prompt.
int SshLink::answerPrompts(const QByteArray& password) {
    constexpr int mostRounds = 4;
    int outcome = SSH_AUTH_INFO;
    for (int round = 0; round < mostRounds && outcome == SSH_AUTH_INFO; ++round) {
        outcome = watched([this] { return ssh_userauth_kbdint(session(), nullptr, nullptr); });
        if (outcome == SSH_AUTH_INFO && ssh_userauth_kbdint_getnprompts(session()) == 1)
            ssh_userauth_kbdint_setanswer(session(), 0, password.constData());
    }
    return outcome;
}

void SshLink::failWith(const QString& cause, const QString& setting) const {
    m_access.job.stopIfCancelled();
    if (m_wasSilent)
        m_access.failWith(silenceOf(m_access.settings.number("timeoutSeconds")), "timeoutSeconds");
    m_access.failWith(cause, setting);
}

} // namespace studio
