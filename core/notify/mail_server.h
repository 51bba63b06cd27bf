// The server that takes a workspace's outgoing mail.
#pragma once

#include "core/base/error.h"
#include "core/definition/workspace.h"
#include "core/notify/mail.h"
#include "core/store/password.h"

namespace studio {

// In the order of the setting's choices.
enum class MailTls { Require, Implicit, Off };

struct MailServer {
    QString host;
    int port = 0;
    MailTls tls = MailTls::Require;
    QString caFile;
    int timeoutSeconds = 0;
    Mailbox from;
    QString user;
    Password password;
    Workspace workspace; // whose seat must allow it

    // smtp://host:587
    QString address() const;
    Permissions permissions() const;
    // It names the host, so that no edit sends a kept password elsewhere.
    QString keychainAccount() const { return user + '@' + address(); }
};

// Of the object "mail", whose settings have been validated.
MailServer mailServerOf(const Workspace& workspace, const QJsonObject& written);

// How far the fault reaches that kept a mail from going out.
enum class MailFault { Recipient, Message, Server };

// The server takes it for all recipients, or for none.
void sendMail(const MailServer& server, const Mail& mail, const QStringList& recipients, const Job& job);
MailFault mailFaultOf(const Error& error);

} // namespace studio
