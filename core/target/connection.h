// A database, and the way to it.
#pragma once

#include "core/target/connection_settings.h"
#include "core/target/driver.h"

namespace studio {

// Constructing one fails if the name is unknown or the entry is faulty. It does not connect.
class Connection {
public:
    Connection(const Workspace& workspace, const QString& name);
    // For an entry that may not be saved yet. A typed password is used instead of the variable and the keychain.
    static Connection unsaved(const Workspace& workspace, const QJsonObject& entry, const QString& typedPassword = {});

    // The same for every name of one database.
    QString identity() const;
    // The most significant digits that a decimal keeps exactly.
    int maxDecimalDigits() const;
    // What the keychain files the password under. It names the server, so no other server is ever sent it.
    QString keychainAccount() const;
    // What the seat must allow for it to be opened.
    Permissions permissions() const;
    // For a database that is a file. The first fails if another seat has it; the second makes it this one's, if none
    // does.
    void requireSeat() const;
    void keepAtThisSeat() const;
    // Empty for a server.
    QString file() const { return driver().isServer() ? QString() : identity(); }

    std::unique_ptr<Stager> open(const Job& job) const;

private:
    Connection(Workspace workspace, const QJsonObject& entry, const QString& place);
    QString text(const char* key) const { return m_settings[key].toString(); }
    const Driver& driver() const { return *findDriver(text("driver")); }
    int port() const;
    QString password(const Job& job) const;

    Workspace m_workspace;
    QJsonObject m_settings;
    QString m_typedPassword;
};

} // namespace studio
