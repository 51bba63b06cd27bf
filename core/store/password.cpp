#include "core/store/password.h"

#include "core/base/error.h"
#include "core/base/keychain.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace studio {

Password Password::of(const QJsonObject& settings, const QString& account, const QString& typed) {
    return {settings["passwordEnv"].toString(), settings["passwordInKeychain"].toBool() ? account : QString(), typed};
}

QString Password::read(const QString& place, const Job& job, const QString& advice, const QString& setting) const {
    if (!typed.isEmpty())
        return typed;
    if (qEnvironmentVariableIsSet(qUtf8Printable(variable)))
        return qEnvironmentVariable(qUtf8Printable(variable));
    if (!keychainAccount.isEmpty()) {
        if (const std::optional<QString> kept = readFromKeychain(keychainAccount, job))
            return *kept;
        const QString cause = Text::tr("The keychain has no password for %1.").arg(keychainAccount);
        fail(ErrorKind::Environment, {}, advice.isEmpty() ? cause : cause + ' ' + advice, setting);
    }
    if (!variable.isEmpty())
        fail(ErrorKind::Environment, place,
             Text::tr("The environment variable %1, which should hold the password, is not set.").arg(quoted(variable)),
             "passwordEnv");
    return {};
}

Permissions Password::permissions(const QString& host) const {
    Permissions all;
    if (!variable.isEmpty())
        all << Permission::toSend(variable, host);
    if (!keychainAccount.isEmpty())
        all << Permission::toSendFromKeychain(keychainAccount, host);
    return all;
}

void refuseWrittenPassword(const QJsonObject& settings, const QString& place) {
    if (settings.contains("password"))
        fail(ErrorKind::Definition, place,
             Text::tr("A password does not belong in a file. Use \"passwordEnv\" or \"passwordInKeychain\"."),
             "passwordEnv");
}

bool isVariableName(const QString& name) {
    static const QRegularExpression variable(R"(\A[A-Za-z_]\w*\z)");
    return variable.match(name).hasMatch();
}

} // namespace studio
