// The way to a server: its address, and the secrets and files that its settings name.
#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/definition/remote_settings.h"
#include "core/definition/workspace.h"

#include <QUrl>

namespace studio {

class Curl;

struct RemoteAccess {
    // The job gives the day. A typed password is used instead of the variable and the keychain.
    RemoteAccess(const Workspace& workspace, const RemoteSettings& remote, const QTimeZone& zone, const Job& work,
                 const QString& typedPassword = {});

    RemoteSettings settings;
    Job job;
    QUrl url;      // without its user
    QString place; // as messages name it
    QString user;
    QString password;
    QString keyFile;
    QString caFile;
    double settleSeconds = 0;

    // The address's path as bytes, with a slash at each end.
    QByteArray folder() const;
    // It is not logged in yet.
    std::unique_ptr<Curl> openCurl(const char* protocols) const;
    // For files to settle.
    void wait(double seconds) const;
    [[noreturn]] void failWith(const QString& cause, const QString& setting = {}) const;
    // Fails if it is not set.
    QString variable(const QString& name, const QString& setting) const;
};

// What a seat must allow for it.
Permissions permissionsOfRemote(const Workspace& workspace, const RemoteSettings& remote);
// What the keychain files the password under. It names the server, so no other server is ever sent it.
QString keychainAccountOf(const RemoteSettings& remote);

} // namespace studio
