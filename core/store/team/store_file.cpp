#include "core/store/team/store_file.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/stored_version.h"
#include "core/base/text.h"
#include "core/store/definition_store.h"
#include "core/store/password.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace studio {
namespace {

constexpr int storeFileVersion = 1;

bool isStoreSetting(const QString& key, const QJsonValue& value) {
    static const QRegularExpression ports(R"(\A\d{1,5}(,\d{1,5})*\z)");
    static const QStringList texts{"host",      "database",           "user",      "passwordEnv",
                                   "tlsCaFile", "tlsCertificateFile", "tlsKeyFile"};
    if (key == "driver")
        return value == "postgresql";
    if (key == "port")
        return value.toInt() > 0 || value.toString().contains(ports);
    if (key == "connectSeconds")
        return value.toInt() > 0 && value.toInt() <= 3600;
    if (key == "passwordInKeychain")
        return value.isBool();
    if (key == "tls")
        return QStringList{"off", "prefer", "require", "verify"}.contains(value.toString());
    return texts.contains(key) && value.isString();
}

void checkStoreSettings(const QJsonObject& store, const QString& path) {
    refuseWrittenPassword(store, path);
    if (store["driver"] != "postgresql" || store["database"].toString().isEmpty())
        fail(ErrorKind::Definition, path, Text::tr("\"store\" must name a PostgreSQL database."));
    for (auto setting = store.begin(); setting != store.end(); ++setting) {
        if (!isStoreSetting(setting.key(), setting.value()))
            fail(ErrorKind::Definition, path,
                 Text::tr("%1 in \"store\" is unknown, or cannot have this value.").arg(quoted(setting.key())));
    }
}

} // namespace

StoreFile StoreFile::parse(const QByteArray& text, const QString& path) {
    const QJsonObject json = parseJsonObject(text, path);
    failIfNewer(json["version"].toInt(), storeFileVersion, ErrorKind::Definition, path);
    if (json["version"] != storeFileVersion)
        fail(ErrorKind::Definition, path, Text::tr("This is not a team's store.json: it lacks \"version\": 1."));
    for (const QString& key : json.keys()) {
        if (!QStringList{"version", "store", "allow"}.contains(key))
            fail(ErrorKind::Definition, path, Text::tr("There is no setting named %1.").arg(quoted(key)));
    }
    checkStoreSettings(json["store"].toObject(), path);
    return {json["store"].toObject(), AllowList::fromJson(json["allow"], path)};
}

StoreFile StoreFile::read(const QString& path) {
    return parse(readWholeFile(path), path);
}

QByteArray StoreFile::toText() const {
    return QJsonDocument(QJsonObject{{"version", storeFileVersion}, {"store", store}, {"allow", allowed.toJson()}})
        .toJson();
}

void StoreFile::write(const QString& path) const {
    saveWholeFile(path, toText());
    makeDurable(QFileInfo(path).path());
}

bool isWorkspacesOwn(const QString& relativePath) {
    // Some disks take any letter case for the same name.
    const QString top = relativePath.section('/', 0, 0).toLower();
    const auto startsWithIt = [&](DocumentKind kind) { return documentPath({kind}).section('/', 0, 0) == top; };
    return QStringList{"store.json", "cache", "loads", "archive"}.contains(top) || top.startsWith("studio.db") ||
           std::ranges::any_of(documentKinds(), startsWithIt);
}

} // namespace studio
