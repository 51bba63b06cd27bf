// The stores of a workspace that is one folder. Making one touches no file.
#pragma once

#include "core/store/definition_store.h"
#include "core/store/file_store.h"
#include "core/store/locks.h"
#include "core/store/seat.h"

namespace studio {

std::unique_ptr<DefinitionStore> definitionsInFolder(const QString& folder);
std::unique_ptr<FileStore> filesInFolder(const QString& folder);
std::unique_ptr<Locks> locksInFolder(const QString& folder);
std::unique_ptr<Seat> seatOfFolder();

} // namespace studio
