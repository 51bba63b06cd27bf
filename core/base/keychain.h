// Passwords in the system's keychain. Each function blocks, and can be called from any thread.
#pragma once

#include "core/base/job.h"

#include <optional>

namespace studio {

bool isKeychainAvailable(const Job& job);
// These fail if there is no keychain, and then offer the environment variable.
std::optional<QString> readFromKeychain(const QString& account, const Job& job);
void writeToKeychain(const QString& account, const QString& password, const Job& job);
void removeFromKeychain(const QString& account, const Job& job);

} // namespace studio
