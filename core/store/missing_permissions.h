// An error that says what a seat has not allowed also carries it, so that the window can offer it.
#pragma once

#include "core/base/error.h"
#include "core/store/permission.h"

namespace studio {

Error errorOfMissing(const Permissions& missing);
// None for any other error.
Permissions permissionsMissingIn(const Error& error);

} // namespace studio
