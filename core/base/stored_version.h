// The version of a stored format.
#pragma once

#include "core/base/error.h"

namespace studio {

inline void failIfNewer(qint64 found, qint64 known, ErrorKind kind, const QString& place, const QString& setting = {}) {
    if (found > known)
        fail(kind, place,
             Text::tr("Version %1 needs a newer Import Studio; this one reads version %2.").arg(found).arg(known),
             setting);
}

} // namespace studio
