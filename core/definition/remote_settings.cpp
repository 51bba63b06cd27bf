#include "core/definition/remote_settings.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/json_path.h"
#include "core/definition/settings_json.h"
#include "core/store/password.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

namespace studio {
namespace {

const QString remotePlace = QStringLiteral("source.remote");

JsonPath remoteUrlPath() {
    return JsonPath::ofPlace(remotePlace) / "url";
}

bool isWebAddress(const QString& url) {
    return url.startsWith("http", Qt::CaseInsensitive);
}

// No message quotes the address, since it may hold a secret.
void checkRemoteAddress(const QString& key, const QUrl& url) {
    if (!url.isValid() || url.host().isEmpty())
        refuseRemoteSetting(key, Text::tr("The address needs the name of a server, after its // and without spaces."));
    if (!url.password().isEmpty())
        refuseRemoteSetting(key, Text::tr("A password does not belong in an address. Use \"passwordEnv\" or "
                                          "\"passwordInKeychain\"."));
    if ((url.hasQuery() || url.hasFragment()) && !isWebAddress(url.scheme()))
        refuseRemoteSetting(key, Text::tr("Write ? as %3F and # as %23 in the name of a folder."));
    static const QRegularExpression control(R"(\p{Cc})");
    if (url.path().contains(control))
        refuseRemoteSetting(key, Text::tr("The address has a control character."));
}

void checkEachMatches(const QString& key, const QStringList& texts, const QString& pattern, const QString& cause) {
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
    for (const QString& text : texts) {
        if (!whole.match(text).hasMatch())
            refuseRemoteSetting(key, cause.arg(quoted(text)));
    }
}

void checkSettingsOfKind(const QJsonObject& json, const RemoteKind& kind) {
    for (const QString& key : json.keys()) {
        if (!kind.keys.contains(key) && json[key] != findSetting(remoteSettings(), key)->fallback)
            refuseRemoteSetting(
                key, Text::tr("An address that starts with %1:// takes no %2.").arg(kind.scheme, nameOfSetting(key)));
    }
    const QStringList senders = textsOf(json["from"]);
    if (kind.keys.contains("from") && senders.isEmpty())
        refuseRemoteSetting("from", Text::tr("Name the senders whose files are taken."));
    checkEachMatches("from", senders, R"([\w.!#$%&'+/=?^`{|}~-]+@[\w.-]+)",
                     Text::tr("%1 must be a plain mail address, such as data@example.com."));
    const QJsonObject headers = json["headersEnv"].toObject();
    checkEachMatches("headersEnv", headers.keys(), R"([\w.-]+)", Text::tr("%1 cannot be the name of a header."));
    for (const QString& header : headers.keys()) {
        if (!isVariableName(headers[header].toString()))
            refuseRemoteSetting(
                "headersEnv",
                Text::tr("Give %1 the name of an environment variable, not the value itself.").arg(quoted(header)));
    }
    if (json.contains("hostKey"))
        checkEachMatches("hostKey", {json["hostKey"].toString()}, "SHA256:[A-Za-z0-9+/]{43}=?",
                         Text::tr("%1 must be a fingerprint: SHA256: and 43 more characters."));
    if (json.contains("region"))
        checkEachMatches("region", {json["region"].toString()}, R"([\w-]+)", Text::tr("%1 cannot be a region."));
    if (json.contains("endpoint") && !isWebAddress(json["endpoint"].toString()))
        refuseRemoteSetting("endpoint", Text::tr("The address must start with https:// or http://."));
    if (json.contains("endpoint"))
        checkRemoteAddress("endpoint", QUrl(json["endpoint"].toString()));
}

void checkMoveTo(const RemoteSettings& remote) {
    const QString target = remote.text("moveTo");
    if (remote.afterLoad() != AfterLoad::Move) {
        if (!target.isEmpty())
            refuseRemoteSetting("moveTo", Text::tr("A file is moved only if \"afterLoad\" is move."));
        return;
    }
    if (target.isEmpty())
        refuseRemoteSetting("moveTo", Text::tr("Name the folder that a loaded file moves to."));
    checkEachMatches("moveTo", {target}, R"(\P{Cc}+)", Text::tr("%1 has a control character."));
    const QUrl url = remote.urlOn(QDate::currentDate());
    const QString folder = QDir::cleanPath(url.path() + '/');
    const bool isBesideIt = target.startsWith('/') || remote.json.contains("from");
    if (QDir::cleanPath((isBesideIt ? QString() : folder) + '/' + target) == folder)
        refuseRemoteSetting("moveTo", Text::tr("A file that moves to its own folder would be loaded again."));
}

} // namespace

const std::vector<RemoteKind>& remoteKinds() {
    static const std::vector<RemoteKind> kinds = [] {
        const QStringList all{"url",        "user",         "passwordEnv",    "passwordInKeychain",
                              "newestOnly", "maxMegabytes", "timeoutSeconds", "pollSeconds"};
        const QStringList listed = all + QStringList{"afterLoad", "moveTo"};
        const QStringList web = all + QStringList{"headersEnv", "tlsCaFile"};
        const QStringList mail = listed + QStringList{"from", "tlsCaFile"};
        return std::vector<RemoteKind>{
            {"sftp", Text::tr("An SFTP server"), listed + QStringList{"keyFile", "hostKey"}},
            {"ftps", Text::tr("An FTP server with TLS"), listed + QStringList{"tlsCaFile"}},
            {"ftp", Text::tr("An FTP server, unencrypted"), listed},
            {"https", Text::tr("A link"), web},
            {"http", Text::tr("A link, unencrypted"), web},
            {"s3", Text::tr("An S3 bucket"), listed + QStringList{"endpoint", "region", "tlsCaFile"}},
            {"imaps", Text::tr("A mailbox"), mail},
            {"imap", Text::tr("A mailbox, unencrypted"), mail}};
    }();
    return kinds;
}

const RemoteKind* remoteKindOf(const QString& url) {
    const auto found = std::ranges::find_if(remoteKinds(), [&](const RemoteKind& kind) {
        return url.startsWith(kind.scheme + "://", Qt::CaseInsensitive);
    });
    return found == remoteKinds().end() ? nullptr : &*found;
}

AfterLoad RemoteSettings::afterLoad() const {
    return AfterLoad(findSetting(remoteSettings(), "afterLoad")->choices.indexOf(text("afterLoad")));
}

QUrl RemoteSettings::urlOn(const QDate& day) const {
    static const QRegularExpression date(R"(\{date:([^{}]+)\})");
    QString url = text("url");
    for (QRegularExpressionMatch match; isWebAddress(url) && (match = date.match(url)).hasMatch();)
        url.replace(match.capturedStart(), match.capturedLength(), QLocale::c().toString(day, match.captured(1)));
    return {url};
}

const Settings& remoteSettings() {
    constexpr double least = 0.001;
    static const Settings settings{
        {.key = "url",
         .label = Text::tr("Address"),
         .description = Text::tr("The folder, mailbox or link. In a link, {date:yyyyMMdd} is the run's day."),
         .required = true,
         .example = "sftp://files.example.com/out/"},
        {.key = "endpoint",
         .label = Text::tr("Endpoint"),
         .description = Text::tr("The address of the S3 service. Unless set, Amazon's."),
         .example = "https://s3.example.com"},
        {.key = "region",
         .label = Text::tr("Region"),
         .description = Text::tr("Where the bucket is."),
         .fallback = "us-east-1"},
        {.key = "from",
         .type = SettingType::TextOrList,
         .label = Text::tr("Senders"),
         .description = Text::tr("Only their attachments are taken. A sender's address can be forged."),
         .example = "data@example.com"},
        {.key = "user",
         .label = Text::tr("User"),
         .description = Text::tr("The account on the server. For S3, the access key.")},
        {.key = "passwordEnv",
         .label = Text::tr("Password variable"),
         .description = Text::tr("The name of the environment variable that holds the password."),
         .example = "SUPPLIER_PASSWORD"},
        {.key = "passwordInKeychain",
         .type = SettingType::Boolean,
         .label = Text::tr("Password in the keychain"),
         .description = Text::tr("Take the password from the system's keychain, unless the variable holds one."),
         .fallback = false},
        {.key = "keyFile",
         .type = SettingType::Path,
         .label = Text::tr("Private key"),
         .description = Text::tr("To log in with. The password is then its passphrase.")},
        {.key = "hostKey",
         .label = Text::tr("Server's fingerprint"),
         .description = Text::tr("Nothing is sent unless this or your known_hosts vouches for the server."),
         .example = "SHA256:…"},
        {.key = "headersEnv",
         .type = SettingType::ScalarMap,
         .label = Text::tr("Secret headers"),
         .description = Text::tr("Each header, with the environment variable that holds its value."),
         .example = "Authorization"},
        {.key = "tlsCaFile",
         .type = SettingType::Path,
         .label = Text::tr("Trusted certificates"),
         .description = Text::tr("The PEM file that the server is checked against. Unless set, the system's.")},
        {.key = "newestOnly",
         .type = SettingType::Boolean,
         .label = Text::tr("Only the newest"),
         .description = Text::tr("Of several new files, fetch the newest and pass over the rest for good."),
         .fallback = false},
        {.key = "afterLoad",
         .type = SettingType::Choice,
         .label = Text::tr("Once it is loaded"),
         .description = Text::tr("What becomes of the file on the server when its load is applied."),
         .fallback = "keep",
         .choices = {"keep", "delete", "move"}},
        {.key = "moveTo",
         .label = Text::tr("Move to"),
         .description = Text::tr("A folder or a mailbox on the server."),
         .example = "done"},
        {.key = "maxMegabytes",
         .type = SettingType::Number,
         .label = Text::tr("Largest file (MB)"),
         .description = Text::tr("A larger one stops the fetch."),
         .fallback = 10'240,
         .minimum = least},
        {.key = "timeoutSeconds",
         .type = SettingType::Number,
         .label = Text::tr("Give up after (seconds)"),
         .description = Text::tr("How long the server may send nothing."),
         .fallback = 60,
         .minimum = least,
         .maximum = 86'400},
        {.key = "pollSeconds",
         .type = SettingType::Number,
         .label = Text::tr("Seconds between checks"),
         .description = Text::tr("How often the server is asked, if the import runs when a file arrives."),
         .fallback = 60,
         .minimum = least}};
    return settings;
}

RemoteSettings readRemoteSettings(const QJsonObject& json) {
    validateSettings(json, remoteSettings(), {}, remotePlace);
    RemoteSettings remote{withFallbacks(json, remoteSettings())};
    const RemoteKind* kind = remoteKindOf(remote.text("url"));
    if (kind == nullptr) {
        QStringList starts;
        for (const RemoteKind& known : remoteKinds())
            starts << known.scheme + "://";
        refuseRemoteSetting("url", Text::tr("The address must start with one of %1.").arg(starts.join(", ")));
    }
    checkRemoteAddress("url", remote.urlOn(QDate::currentDate()));
    checkSettingsOfKind(json, *kind);
    checkMoveTo(remote);
    return remote;
}

void refuseRemoteSetting(const QString& key, const QString& cause) {
    fail(ErrorKind::Definition, placeOf(remotePlace, key), cause, key);
}

QJsonObject withoutUrlQuery(const QJsonObject& import) {
    const QString url = remoteUrlPath().in(import).toString();
    return url.contains('?') ? remoteUrlPath().replaced(import, QString(url.section('?', 0, 0) + "?…")).toObject()
                             : import;
}

QJsonObject withUrlQueryOf(const QJsonObject& other, const QJsonObject& import) {
    const QString url = remoteUrlPath().in(import).toString();
    if (!url.contains('?'))
        return import;
    if (remoteUrlPath().in(withoutUrlQuery(other)) != url)
        fail(ErrorKind::Usage, {},
             Text::tr("That version fetches from %1. What follows the ? was not kept, since it may be a secret. Enter "
                      "the whole address in Define first.")
                 .arg(url));
    return remoteUrlPath().replaced(import, remoteUrlPath().in(other)).toObject();
}

} // namespace studio
