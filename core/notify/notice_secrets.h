// The only place where notices take a secret from the environment or the keychain.
#pragma once

#include "core/notify/mail_server.h"

#include <QUrl>

namespace studio {

// Fails without quoting it, since what stands there by mistake is often the secret itself.
void checkVariableName(const QString& name, const QString& place);

// It is for the server's host alone.
QString passwordOf(const MailServer& server, const Job& job);
// It is both the secret and where that goes.
QUrl webhookAddressIn(const QString& variable);

} // namespace studio
