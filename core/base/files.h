// File operations that fail with the path and the system's reason.
#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QFileInfo>

#include <string_view>

class QSaveFile;

namespace studio {

[[noreturn]] void failOnFile(const QFileDevice& file);
[[noreturn]] void failWithSystemError(const QString& path, int code);

void makeFolder(const QString& path);
void openFile(QFileDevice& file, QIODevice::OpenMode mode);
void writeBytes(QFileDevice& file, std::string_view bytes);
void readBytes(QFileDevice& file, qint64 offset, char* into, size_t count);
// How many of the part's first bytes the file has from that offset on.
qint64 matchingBytes(QFileDevice& file, qint64 offset, QFileDevice& part, const Job& job = {});
QByteArray readWholeFile(const QString& path);
// Replaces the file in one step.
void saveWholeFile(const QString& path, const QByteArray& bytes);
void commitFile(QSaveFile& file);
// Replaces the target in one step; both must be on one file system.
void renameOver(const QString& from, const QString& to);
// Makes the target's folder, and replaces a file that is there.
void copyFile(const QString& from, const QString& to);
void copyFileWithTime(const QString& from, const QString& to);
// An absent file is no fault.
void removeFile(const QString& path);
// Changes whenever the file is written. Empty if it is absent.
QString stampOf(const QFileInfo& file);
QString stampOf(qint64 size, qint64 modifiedMilliseconds);
// Returns once the file's bytes, or the folder's entries, would survive a power cut.
void makeDurable(const QString& path);
// Sends what was written on its way to the disk, so that makeDurable() waits less.
void startWriteback(const QFileDevice& file);
// The same for all that was written to the disk which the path lies on.
void syncDiskOf(const QString& path);

} // namespace studio
