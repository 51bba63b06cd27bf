// A password, which settings only point to: it is in an environment variable, or in the keychain.
#pragma once

#include "core/base/job.h"
#include "core/store/permission.h"

#include <QJsonObject>

namespace studio {

struct Password {
    QString variable;
    QString keychainAccount; // empty unless it is in the keychain
    QString typed;           // for a trial of what is not saved yet

    // By "passwordEnv" and "passwordInKeychain".
    static Password of(const QJsonObject& settings, const QString& account, const QString& typed = {});

    // The typed one, else the variable's, else the keychain's. Empty if the settings name none. The advice and the
    // setting lead a person to where one is entered, should the keychain lack it.
    QString read(const QString& place, const Job& job, const QString& advice = {},
                 const QString& setting = "passwordInKeychain") const;
    // What a seat must allow for it to be sent there.
    Permissions permissions(const QString& host) const;
};

// Fails if the settings have the key "password".
void refuseWrittenPassword(const QJsonObject& settings, const QString& place);
// What stands in the place of one by mistake is often the secret itself, so no message may quote it.
bool isVariableName(const QString& name);

} // namespace studio
