// A name that a file system takes, for the copy of a supplier's file.
#pragma once

#include <QString>

namespace studio {

// One that is too long loses its middle.
inline QString fittingName(const QString& name) {
    constexpr qsizetype longestName = 255;
    constexpr qsizetype keptAtEachEnd = 40;
    const QString fitting =
        name.toUtf8().size() <= longestName ? name : name.left(keptAtEachEnd) + u'…' + name.right(keptAtEachEnd);
    // This replaces half of a surrogate pair, which a cut can leave.
    return QString::fromUtf8(fitting.toUtf8());
}

} // namespace studio
