// The bytes under a text format: a file, or a layer that rewrites another source.
#pragma once

#include "core/base/hash.h"

#include <QDateTime>
#include <QFile>

#include <memory>

namespace studio {

class ByteSource {
public:
    virtual ~ByteSource() = default;
    // Returns 0 only at the end.
    virtual size_t read(char* into, size_t capacity) = 0;
    // Fewer than `count` bytes only at the end.
    QByteArray readUpTo(size_t count);
};

// Read, not mapped: a supplier's upload can shrink a file under its reader.
class InputFile : public ByteSource {
public:
    explicit InputFile(const QString& path);

    size_t read(char* into, size_t capacity) override;
    QString path() const { return m_file.fileName(); }
    qint64 size() const { return m_size; }
    qint64 position() const { return m_file.pos(); }
    // The hash of the whole file, reading what is left of it. Fails if it changed since it was opened.
    Hash finish();

private:
    QFile m_file;
    qint64 m_size = 0;
    QDateTime m_modified;
    Hasher m_hasher;
};

class MemorySource : public ByteSource {
public:
    explicit MemorySource(QByteArray bytes) : m_bytes(std::move(bytes)) {}
    size_t read(char* into, size_t capacity) override;

private:
    QByteArray m_bytes;
    size_t m_position = 0;
};

// The source as UTF-8 without a byte order mark. What is invalid in the encoding comes out as invalid UTF-8.
std::shared_ptr<ByteSource> decodedText(std::shared_ptr<ByteSource> source, const QString& encoding);

} // namespace studio
