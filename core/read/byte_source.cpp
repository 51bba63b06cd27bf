#include "core/read/byte_source.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace studio {
namespace {

class SourceWithStart : public ByteSource {
public:
    SourceWithStart(QByteArray start, std::shared_ptr<ByteSource> rest)
        : m_start(std::move(start)), m_rest(std::move(rest)) {}

    size_t read(char* into, size_t capacity) override {
        const size_t count = m_start.read(into, capacity);
        return count > 0 ? count : m_rest->read(into, capacity);
    }

private:
    MemorySource m_start;
    std::shared_ptr<ByteSource> m_rest;
};

} // namespace

size_t ByteSource::readFully(char* into, size_t count) {
    size_t size = 0;
    for (size_t got = 1; got > 0 && size < count; size += got)
        got = read(into + size, count - size);
    return size;
}

QByteArray ByteSource::readUpTo(size_t count) {
    QByteArray bytes(qsizetype(count), Qt::Uninitialized);
    bytes.truncate(qsizetype(readFully(bytes.data(), count)));
    return bytes;
}

InputFile::InputFile(const QString& path, Job job) : m_file(path), m_path(path), m_job(std::move(job)) {
    if (!QFileInfo(path).isFile())
        fail(ErrorKind::Input, path,
             QFileInfo::exists(path) ? Text::tr("This is not a regular file.") : Text::tr("There is no such file."));
    openFile(m_file, QIODevice::ReadOnly | QIODevice::Unbuffered);
    m_size = m_file.size();
    m_modified = m_file.fileTime(QFile::FileModificationTime);
    if (m_size == 0)
        fail(ErrorKind::Input, path, Text::tr("The file is empty."));
}

size_t InputFile::readAt(qint64 offset, char* into, size_t capacity) {
    m_job.stopIfCancelled();
    const std::scoped_lock lock(m_mutex);
    const qint64 count = m_file.seek(offset) ? m_file.read(into, qint64(capacity)) : -1;
    if (count < 0)
        failOnFile(m_file);
    m_position = offset + count;
    if (offset <= m_hashedSize && m_hashedSize < offset + count) {
        m_hasher.add(std::string_view(into, size_t(count)).substr(size_t(m_hashedSize - offset)));
        m_hashedSize = offset + count;
    }
    return size_t(count);
}

Hash InputFile::finish() {
    const std::scoped_lock lock(m_mutex);
    for (std::string rest(defaultChunkSize, '\0'); readAt(m_hashedSize, rest.data(), rest.size()) > 0;) {
    }
    if (m_file.size() != m_size || m_hashedSize != m_size || m_file.fileTime(QFile::FileModificationTime) != m_modified)
        fail(ErrorKind::Environment, path(),
             Text::tr("The file changed while it was read. Try again once it is complete."));
    return m_hasher.result();
}

size_t FileSource::read(char* into, size_t capacity) {
    const size_t count = m_file->readAt(m_offset, into, capacity);
    m_offset += qint64(count);
    return count;
}

size_t MemorySource::read(char* into, size_t capacity) {
    const size_t count = viewOf(m_bytes).copy(into, capacity, m_position);
    m_position += count;
    return count;
}

std::shared_ptr<ByteSource> withStart(QByteArray start, std::shared_ptr<ByteSource> rest) {
    return std::make_shared<SourceWithStart>(std::move(start), std::move(rest));
}

} // namespace studio
