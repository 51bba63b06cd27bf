#include "core/store/team/allow_list.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/store/team/store_file.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>

#include <filesystem>

namespace studio {
namespace {

const QString keychainPrefix = QStringLiteral("keychain:");
const QString keyFilePrefix = QStringLiteral("key:");

QString secretNameOf(const Permission& permission, const QString& home) {
    if (permission.kind != Permission::Kind::KeyFile)
        return (permission.kind == Permission::Kind::KeychainEntry ? keychainPrefix : QString()) + permission.name;
    return keyFilePrefix +
           (permission.name.startsWith(home + '/') ? permission.name.sliced(home.size() + 1) : permission.name);
}

Permission permissionOfSecret(const QString& name, const QString& host) {
    if (name.startsWith(keychainPrefix))
        return Permission::toSendFromKeychain(name.sliced(keychainPrefix.size()), host);
    return name.startsWith(keyFilePrefix) ? Permission::toLogInWith(name.sliced(keyFilePrefix.size()), host)
                                          : Permission::toSend(name, host);
}

// As the system would follow it. It need not exist.
QString followedPath(const QString& path) {
    std::error_code error;
    const auto followed = std::filesystem::weakly_canonical(QFile::encodeName(path).toStdString(), error);
    return QDir::cleanPath(error ? path : QFile::decodeName(followed.c_str()));
}

bool liesIn(const QString& path, const QString& folder) {
    return path == folder || path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

// The system takes ".." after a link for the parent of the link's target, and Qt for the link's own.
QStringList readingsOf(const QString& path) {
    QStringList paths{followedPath(path), followedPath(QDir::cleanPath(path))};
    paths.removeDuplicates();
    return paths;
}

bool areTexts(const QJsonValue& value) {
    const QJsonArray list = value.toArray();
    return value.isString() || (value.isArray() && std::all_of(list.begin(), list.end(),
                                                               [](const QJsonValue& one) { return one.isString(); }));
}

} // namespace

AllowList AllowList::fromJson(const QJsonValue& json, const QString& path) {
    const auto expect = [&](bool isSound) {
        if (!isSound)
            fail(ErrorKind::Definition, path,
                 Text::tr("\"allow\" takes \"commands\", a list of command lines; \"variables\", a host for each name; "
                          "and \"folders\", a list of paths."));
    };
    expect(json.isUndefined() || json.isObject());
    QJsonObject rest = json.toObject();
    const QJsonValue commands = rest.take("commands");
    const QJsonValue variables = rest.take("variables");
    const QJsonValue folders = rest.take("folders");
    expect(rest.isEmpty() && (commands.isUndefined() || commands.isArray()) &&
           (variables.isUndefined() || variables.isObject()) && (folders.isUndefined() || areTexts(folders)));

    AllowList list;
    for (const QJsonValue command : commands.toArray()) {
        expect(areTexts(command));
        list.m_commands << (command.isString() ? QProcess::splitCommand(command.toString()) : textsOf(command));
    }
    for (const QString& name : variables.toObject().keys()) {
        const QJsonValue hosts = variables[name];
        expect(areTexts(hosts));
        list.m_hostsBySecret[name] = hosts.isString() ? QStringList{hosts.toString()} : textsOf(hosts);
    }
    list.m_folders = textsOf(folders);
    return list;
}

QJsonObject AllowList::toJson() const {
    QJsonArray commands;
    for (const QStringList& command : m_commands)
        commands << QJsonArray::fromStringList(command);
    QJsonObject variables;
    for (const auto [name, hosts] : m_hostsBySecret.asKeyValueRange())
        variables[name] = hosts.size() == 1 ? QJsonValue(hosts.front()) : QJsonArray::fromStringList(hosts);
    return {{"commands", commands}, {"variables", variables}, {"folders", QJsonArray::fromStringList(m_folders)}};
}

Permissions AllowList::permissions() const {
    Permissions all;
    for (const QStringList& command : m_commands)
        all << Permission::toRun(command);
    for (const auto [name, hosts] : m_hostsBySecret.asKeyValueRange()) {
        for (const QString& host : hosts)
            all << permissionOfSecret(name, host);
    }
    for (const QString& folder : m_folders)
        all << Permission::toUse(folder);
    return all;
}

Seat::Verdict AllowList::judge(const Permission& permission, const QString& home) const {
    using enum Seat::Verdict;
    if (permission.kind == Permission::Kind::Command)
        return m_commands.contains(permission.command) ? Allowed : NotAllowed;
    if (permission.kind == Permission::Kind::KeyFile && judge(Permission::toRead(permission.name), home) == Allowed)
        return Allowed;
    if (!permission.isForAPath()) {
        const QStringList hosts = m_hostsBySecret.value(secretNameOf(permission, home));
        // Without a host it stays on this machine, or is itself the address.
        return (permission.host.isEmpty() ? !hosts.isEmpty() : hosts.contains(permission.host, Qt::CaseInsensitive))
                   ? Allowed
                   : NotAllowed;
    }
    // One of the workspace's own folders may be a link to another disk.
    Seat::Verdict verdict =
        judgePath(permission, QDir::cleanPath(permission.name), home) == Forbidden ? Forbidden : Allowed;
    for (const QString& path : readingsOf(permission.name))
        verdict = std::max(verdict, judgePath(permission, path, home));
    return verdict;
}

Seat::Verdict AllowList::judgePath(const Permission& permission, const QString& path, const QString& home) const {
    const bool isFolder = permission.kind == Permission::Kind::Folder;
    const bool isAtHome = liesIn(path, home);
    // The system would read a path only up to a NUL.
    if (path.contains(QChar(0)))
        return Seat::Verdict::Forbidden;
    if (permission.kind != Permission::Kind::Reading &&
        (path == home || (isAtHome && isWorkspacesOwn(path.sliced(home.size() + 1))) ||
         (isFolder ? QFileInfo::exists(StoreFile::pathIn(path)) : path.endsWith("/store.json")) ||
         isProgram(path, isFolder, home)))
        return Seat::Verdict::Forbidden;
    const auto holdsIt = [&](const QString& folder) { return liesIn(path, followedPath(QDir(home).filePath(folder))); };
    return isAtHome || std::ranges::any_of(m_folders, holdsIt) ? Seat::Verdict::Allowed : Seat::Verdict::NotAllowed;
}

// Whoever could replace an allowed program, or the script that it is given, could run anything.
bool AllowList::isProgram(const QString& path, bool isFolder, const QString& home) const {
    static const QStringList scriptSuffixes{"sh", "bash", "py", "pl", "rb", "js", "php", "awk", "jar"};
    for (const QStringList& command : m_commands) {
        for (qsizetype index = 0; index < command.size(); ++index) {
            const QString& word = command[index];
            if (index == 0 ? !word.contains('/') : !scriptSuffixes.contains(QFileInfo(word).suffix()))
                continue;
            const QString program = followedPath(QDir(home).filePath(word));
            if (path == (isFolder ? QFileInfo(program).path() : program))
                return true;
        }
    }
    return false;
}

void AllowList::add(const Permission& permission, const QString& home) {
    if (judge(permission, home) != Seat::Verdict::NotAllowed)
        return;
    if (permission.kind == Permission::Kind::Command) {
        m_commands << permission.command;
    } else if (!permission.isForAPath()) {
        m_hostsBySecret[secretNameOf(permission, home)] << permission.host;
    } else {
        for (const QString& path : readingsOf(permission.name)) {
            if (judgePath(permission, path, home) == Seat::Verdict::NotAllowed)
                m_folders << (permission.kind == Permission::Kind::Folder ? path : QFileInfo(path).path());
        }
    }
}

} // namespace studio
