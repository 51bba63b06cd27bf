// The environment variables in which notices find their secrets.
#pragma once

#include <QUrl>

namespace studio {

// Fails without quoting it, since what stands there by mistake is often the secret itself.
void checkVariableName(const QString& name, const QString& place);

// It is both the secret and where that goes.
QUrl webhookAddressIn(const QString& variable);

} // namespace studio
