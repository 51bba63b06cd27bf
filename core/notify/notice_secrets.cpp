#include "core/notify/notice_secrets.h"

#include "core/base/keychain.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace studio {

void checkVariableName(const QString& name, const QString& place) {
    static const QRegularExpression variable(R"(\A[A-Za-z_]\w*\z)");
    if (!variable.match(name).hasMatch())
        fail(ErrorKind::Definition, place,
             Text::tr("This must be the name of an environment variable, and not the secret that it holds."),
             place.section('.', -1));
}

QString passwordOf(const MailServer& server, const Job& job) {
    if (!server.typedPassword.isEmpty())
        return server.typedPassword;
    const QByteArray variable = server.passwordVariable.toUtf8();
    if (qEnvironmentVariableIsSet(variable.constData()))
        return qEnvironmentVariable(variable.constData());
    if (server.hasPasswordInKeychain) {
        if (auto kept = readFromKeychain(server.keychainAccount(), job))
            return *kept;
        fail(ErrorKind::Environment, {},
             Text::tr("The keychain has no password for %1. Enter it in the Notices dialog.")
                 .arg(server.keychainAccount()),
             "passwordInKeychain");
    }
    if (!variable.isEmpty())
        fail(ErrorKind::Environment, server.address(),
             Text::tr("The environment variable %1, which should hold the password, is not set.")
                 .arg(quoted(server.passwordVariable)),
             "passwordEnv");
    return {};
}

QUrl webhookAddressIn(const QString& variable) {
    const QString text = qEnvironmentVariable(variable.toUtf8().constData()).trimmed();
    QUrl url(text);
    if (text.isEmpty())
        fail(ErrorKind::Environment, {},
             Text::tr("The environment variable %1, which should hold the webhook's address, is not set.")
                 .arg(quoted(variable)),
             "webhookEnv");
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        fail(ErrorKind::Environment, {},
             Text::tr("The environment variable %1 must hold an address that starts with https:// or http://.")
                 .arg(quoted(variable)),
             "webhookEnv");
    return url;
}

} // namespace studio
