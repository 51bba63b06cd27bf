// A JSON or XML document that ends too early. It never loads, but its first records can be shown.
#pragma once

#include "core/base/error.h"

#include <functional>
#include <optional>

namespace studio {

[[noreturn]] void failAsCutOff(const QString& place, const QString& cause);
bool isCutOff(const Error& error);
// Returns the error if the work ends at such a cut. Any other failure passes through.
std::optional<Error> untilCutOff(const std::function<void()>& work);

} // namespace studio
