#pragma once

#include "core/history/load_file.h"
#include "core/target/stager.h"

namespace studio {

// The ids that a table gave to appended rows, which tell them from rows that are otherwise alike.

// Null unless the table's own key is one integer column.
std::optional<qint64> highestId(Stager& stager, const QString& table);

// Whether a whole row has one of the file's ids. Null if that is not known.
std::function<bool(Values)> hasIdOf(const LoadFile& file, Stager& stager, const QStringList& wholeRow);

} // namespace studio
