#include "core/notify/notice_secrets.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/store/password.h"

namespace studio {

void checkVariableName(const QString& name, const QString& place) {
    if (!isVariableName(name))
        fail(ErrorKind::Definition, place,
             Text::tr("This must be the name of an environment variable, and not the secret that it holds."),
             place.section('.', -1));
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
