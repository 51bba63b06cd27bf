// Keeps the bytes that a load read, and has its Source let go of them.
#pragma once

#include "core/history/history.h"

namespace studio {

// Names and stamps of the files that the import has loaded, and whose Source still has them.
QList<std::pair<QString, QString>> filesAwaitingArchive(History& history, const QString& importName);

// The hashes of the files that may have grown since a load read them, since their Source did not let go of them.
QStringList filesThatMayHaveGrown(History& history, const QString& importName);

} // namespace studio
