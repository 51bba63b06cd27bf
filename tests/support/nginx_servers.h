// Debian's nginx on loopback: as a webhook, and as a mail server that asks for a password.
#pragma once

#include "tests/support/smtp_server.h"

namespace studio::tests {

class WebhookServer {
public:
    // It sets this variable to its address, which has a secret in it.
    static constexpr const char* variable = "STUDIO_TEST_HOOK";
    static inline const QString secret = QStringLiteral("hush-hush");

    WebhookServer();

    // 200, 500, or 302 to another of its paths.
    void answerWith(int status) const;
    // Oldest first, whatever it answered.
    std::vector<QJsonObject> posts() const;
    // Theirs, apart by spaces. It then forgets the posts.
    QString takeEvents() const;

private:
    ScratchFolder m_folder;
    LoopbackProgram m_program;
};

// It wants STARTTLS and the password, and then passes the mail on.
class GuardedSmtpServer {
public:
    static inline const QString password = QStringLiteral("app-pa55:word");

    explicit GuardedSmtpServer(const SmtpServer& behind);
    // For "mail" in notices.json, without the password.
    QJsonObject settings() const;

private:
    ScratchFolder m_folder;
    LoopbackProgram m_program;
};

} // namespace studio::tests
