#include "core/edit/remote_edits.h"

#include <QUrl>

namespace studio {
namespace {

DefinitionEdit setInRemote(const QString& key, const QJsonValue& value) {
    return [=](const WrittenImport& import) { return withValue(import, import.remote().path() / key, value); };
}

QString remoteUrlOf(const WrittenImport& import) {
    return import.remote().json()["url"].toString();
}

} // namespace

DefinitionEdit setRemoteKind(const QString& scheme) {
    return [scheme](const WrittenImport& import) {
        const RemoteKind* kind = remoteKindOf(scheme + "://");
        if (kind == nullptr)
            return withValue(import, import.remote().path(), QJsonValue::Undefined);
        QJsonObject remote;
        for (const QString& key : kind->keys)
            remote.insert(key, import.remote().json()[key]);
        const QString url = remoteUrlOf(import);
        remote["url"] = scheme + "://" + (url.contains("://") ? url.section("://", 1) : url);
        return withValue(import, import.remote().path(), remote);
    };
}

DefinitionEdit trustHostKey(const QString& fingerprint) {
    return setInRemote("hostKey", fingerprint);
}

DefinitionEdit takePasswordFromKeychain() {
    return setInRemote("passwordInKeychain", true);
}

DefinitionEdit enterRemoteFolder(const QString& name) {
    return [name](const WrittenImport& import) {
        QUrl url(remoteUrlOf(import));
        QString path = url.path(QUrl::FullyEncoded);
        path.chop(path.endsWith('/') ? 1 : 0);
        url.setPath((name == ".." ? path.left(path.lastIndexOf('/')) : path + '/' + QUrl::toPercentEncoding(name)) +
                        '/',
                    QUrl::TolerantMode);
        return setInRemote("url", url.toString())(import);
    };
}

const RemoteKind* remoteKindOf(const WrittenImport& import) {
    return remoteKindOf(remoteUrlOf(import));
}

bool hasRemoteFolders(const WrittenImport& import) {
    const RemoteKind* kind = remoteKindOf(import);
    return kind != nullptr && kind->keys.contains("moveTo") && !kind->keys.contains("from");
}

bool remoteUses(const RemoteKind& kind, const WrittenImport& import, const QString& key) {
    return kind.keys.contains(key) && (key != "moveTo" || import.remote().json()["afterLoad"] == "move");
}

} // namespace studio
