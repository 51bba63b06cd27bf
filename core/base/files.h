// File operations that fail with the path and the system's reason.
#pragma once

#include "core/base/job.h"

#include <QFile>

#include <optional>
#include <string_view>

class QSaveFile;

namespace studio {

[[noreturn]] void failOnFile(const QFileDevice& file);
void makeFolder(const QString& path);
void openFile(QFileDevice& file, QIODevice::OpenMode mode);
void writeBytes(QFileDevice& file, std::string_view bytes);
void readBytes(QFileDevice& file, qint64 offset, char* into, size_t count);
QByteArray readWholeFile(const QString& path);
// Replaces the file in one step.
void saveWholeFile(const QString& path, const QByteArray& bytes);
void commitFile(QSaveFile& file);
// Replaces the target in one step; both must be on one file system.
void renameOver(const QString& from, const QString& to);
// Returns once the file's bytes, or the folder's entries, would survive a power cut.
void makeDurable(const QString& path);

// Excludes other threads and processes. The system frees it when its process dies, so it is never stale.
class FileLock {
public:
    static std::optional<FileLock> tryToTake(const QString& path);
    static FileLock take(const QString& path, const Job& job, const QString& waitingPhase);

private:
    FileLock() = default;
    std::unique_ptr<QFile> m_file;
};

} // namespace studio
