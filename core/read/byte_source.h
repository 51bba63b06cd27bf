// The bytes under a text format: a file, or a layer that rewrites another source.
#pragma once

#include "core/base/hash.h"
#include "core/base/job.h"

#include <QDateTime>
#include <QFile>

#include <atomic>
#include <memory>
#include <mutex>

namespace studio {

constexpr size_t defaultChunkSize = size_t(256) << 10;

class ByteSource {
public:
    virtual ~ByteSource() = default;
    // Returns 0 only at the end.
    virtual size_t read(char* into, size_t capacity) = 0;
    // Fewer than `count` bytes only at the end.
    size_t readFully(char* into, size_t count);
    QByteArray readUpTo(size_t count);
};

// Read, not mapped: a supplier's upload can shrink a file under its reader. Several threads may read.
class InputFile {
public:
    // Fails if the file is missing or empty. Cancelling the job fails the next read.
    explicit InputFile(const QString& path, Job job = {});

    // Returns 0 only at the end.
    size_t readAt(qint64 offset, char* into, size_t capacity);
    QString path() const { return m_path; }
    qint64 size() const { return m_size; }
    // Where the latest read ended.
    qint64 position() const { return m_position; }
    // The hash of the whole file, reading what is left of it. Fails if it changed since it was opened.
    Hash finish();

private:
    std::recursive_mutex m_mutex;
    std::atomic<qint64> m_position = 0;
    QFile m_file;
    QString m_path;
    Job m_job;
    qint64 m_size = 0;
    QDateTime m_modified;
    Hasher m_hasher;
    qint64 m_hashedSize = 0;
};

// One pass over a file. Several can share it.
class FileSource : public ByteSource {
public:
    explicit FileSource(std::shared_ptr<InputFile> file) : m_file(std::move(file)) {}
    size_t read(char* into, size_t capacity) override;

private:
    std::shared_ptr<InputFile> m_file;
    qint64 m_offset = 0;
};

class MemorySource : public ByteSource {
public:
    explicit MemorySource(QByteArray bytes) : m_bytes(std::move(bytes)) {}
    size_t read(char* into, size_t capacity) override;

private:
    QByteArray m_bytes;
    size_t m_position = 0;
};

// These bytes, and then the source's.
std::shared_ptr<ByteSource> withStart(QByteArray start, std::shared_ptr<ByteSource> rest);

} // namespace studio
