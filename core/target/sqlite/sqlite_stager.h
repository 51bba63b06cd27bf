// The Stager for SQLite.
#pragma once

#include "core/target/stager.h"

namespace studio {

// SQLite has one writer at a time, so loads queue on `writerLock` instead of timing out on each other.
std::unique_ptr<Stager> openSqliteStager(const QString& path, const QString& writerLock, const Job& job);

} // namespace studio
