#include "core/read/byte_source.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <bit>

namespace studio {
namespace {

constexpr size_t decodingChunk = size_t(64) << 10;

class DecodedText : public ByteSource {
public:
    DecodedText(std::shared_ptr<ByteSource> source, const QByteArray& start, const QByteArray& encoding)
        : m_source(std::move(source)), m_decoder(encoding.constData()),
          m_isUtf8(QStringConverter::encodingForName(encoding.constData()) == QStringConverter::Utf8) {
        if (!m_decoder.isValid())
            fail(ErrorKind::Definition, "encoding",
                 Text::tr("%1 is not a known encoding.").arg(quoted(QString::fromUtf8(encoding))), "encoding");
        m_ready = MemorySource(m_isUtf8 ? start.mid(start.startsWith("\xEF\xBB\xBF") ? 3 : 0) : decode(start));
    }

    size_t read(char* into, size_t capacity) override {
        for (;;) {
            if (const size_t count = m_ready.read(into, capacity))
                return count;
            if (m_isUtf8)
                return m_source->read(into, capacity);
            const QByteArray bytes = m_source->readUpTo(decodingChunk);
            if (bytes.isEmpty())
                return 0;
            m_ready = MemorySource(decode(bytes));
        }
    }

private:
    QByteArray decode(const QByteArray& bytes) {
        QByteArray text = m_encoder(QString(m_decoder(bytes)));
        return text.replace("\xEF\xBF\xBD", "\xFF");
    }

    std::shared_ptr<ByteSource> m_source;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    bool m_isUtf8;
    MemorySource m_ready{{}};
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

InputFile::InputFile(const QString& path, Job job) : m_file(path), m_job(std::move(job)) {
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
    const qint64 count = m_file.seek(offset) ? m_file.read(into, qint64(capacity)) : -1;
    if (count < 0)
        failOnFile(m_file);
    if (offset <= m_hashedSize && m_hashedSize < offset + count) {
        m_hasher.add(std::string_view(into, size_t(count)).substr(size_t(m_hashedSize - offset)));
        m_hashedSize = offset + count;
    }
    return size_t(count);
}

Hash InputFile::finish() {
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

std::shared_ptr<ByteSource> decodedText(std::shared_ptr<ByteSource> source, const QString& encoding) {
    const QByteArray start = source->readUpTo(4);
    const auto marked = QStringConverter::encodingForData(start);
    const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : encoding.toUtf8();
    return std::make_shared<DecodedText>(std::move(source), start, name);
}

size_t leadingCharacterLength(std::string_view text) {
    const auto length = size_t(std::countl_one(static_cast<unsigned char>(text.front())));
    return length == 0 ? 1 : isValidUtf8(text.substr(0, length)) ? length : 0;
}

} // namespace studio
