// The server that an import fetches its files from, as "source.remote" names it.
#pragma once

#include "core/definition/descriptor.h"

class QDate;
class QUrl;

namespace studio {

struct RemoteKind {
    QString scheme;
    QString displayName;
    QStringList keys; // the settings that it takes
};

const std::vector<RemoteKind>& remoteKinds();
// By the start of the address, which need not be complete. Null if it is none of them.
const RemoteKind* remoteKindOf(const QString& url);

// In the order of the setting's choices.
enum class AfterLoad { Keep, Delete, Move };

struct RemoteSettings {
    QJsonObject json; // with its fallbacks

    QString text(const char* key) const { return json[key].toString(); }
    double number(const char* key) const { return json[key].toDouble(); }
    bool isOn(const char* key) const { return json[key].toBool(); }
    AfterLoad afterLoad() const;
    // With the day in the place of each {date:…}.
    QUrl urlOn(const QDate& day) const;
};

const Settings& remoteSettings();
// Validates what it reads.
RemoteSettings readRemoteSettings(const QJsonObject& json);
[[noreturn]] void refuseRemoteSetting(const QString& key, const QString& cause);

// The import as history may keep it: the query of its server's address may be a secret.
QJsonObject withoutUrlQuery(const QJsonObject& import);
// Gives it back the query that the other has. Fails if it had one, and their addresses differ otherwise.
QJsonObject withUrlQueryOf(const QJsonObject& other, const QJsonObject& import);

} // namespace studio
