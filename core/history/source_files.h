// Knowing a load's source file again, and moving files without losing them.
#pragma once

#include "core/base/job.h"
#include "core/history/load.h"

#include <QFileInfo>

namespace studio {

// Changes whenever the file is written. Empty if it is absent.
QString stampOf(const QFileInfo& file);
// As a load records it. Fails if the file is absent or empty.
QString hashOfFile(const QString& path, const Job& job = {});
// Whether its path still holds the bytes that the load had.
bool isUnchanged(const LoadSource& source);

// Both make the target's folder, and replace a file that is there.
void copyFile(const QString& from, const QString& to);
// Whenever the process dies, at least one of the two paths holds the whole file.
void moveFile(const QString& from, const QString& to);
// An absent file is no fault.
void removeFile(const QString& path);

} // namespace studio
