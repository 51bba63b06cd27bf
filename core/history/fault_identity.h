// Knows a failed check again in a later load, even if other cells of its row have changed.
#pragma once

#include "core/base/hash.h"

#include <string>

namespace studio {

inline qint64 faultIdentity(std::string_view key, std::string_view column, std::string_view reason) {
    return qint64(hashOf(std::string(key).append(1, '\0').append(column).append(1, '\0').append(reason)).low);
}

} // namespace studio
