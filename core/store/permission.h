// Something of a machine that a definition wants to use: a program, a secret or a place on its disks.
#pragma once

#include <QStringList>

namespace studio {

struct Permission {
    enum class Kind { Command, Variable, KeychainEntry, KeyFile, Reading, Writing, Folder };

    Kind kind = Kind::Command;
    QString name;        // of the variable, or the keychain's account, or a whole path
    QString host;        // that receives the secret; empty if the definition does not say where it goes
    QStringList command; // the program and its arguments, as they are written

    static Permission toRun(const QStringList& command) { return {.command = command}; }
    static Permission toSend(const QString& variable, const QString& host) { return {Kind::Variable, variable, host}; }
    static Permission toSendFromKeychain(const QString& account, const QString& host) {
        return {Kind::KeychainEntry, account, host};
    }
    static Permission toLogInWith(const QString& keyFile, const QString& host) {
        return {Kind::KeyFile, keyFile, host};
    }
    static Permission toRead(const QString& file) { return {Kind::Reading, file}; }
    static Permission toWrite(const QString& file) { return {Kind::Writing, file}; }
    // To read, write and remove the files in it.
    static Permission toUse(const QString& folder) { return {Kind::Folder, folder}; }

    bool isForAPath() const { return kind == Kind::Reading || kind == Kind::Writing || kind == Kind::Folder; }
    // "run the command gpg -d"
    QString describe() const;
    bool operator==(const Permission&) const = default;
};

using Permissions = QList<Permission>;

} // namespace studio
