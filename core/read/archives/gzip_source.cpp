#include "core/read/archives/gzip_source.h"

#include "core/read/archives/archive.h"

#include <zlib.h>

namespace studio {
namespace {

class GzipSource : public ByteSource {
public:
    explicit GzipSource(const std::shared_ptr<InputFile>& file) : m_packed(file), m_path(file->path()) {
        constexpr int gzipWrapper = 16;
        if (inflateInit2(&m_stream, MAX_WBITS + gzipWrapper) != Z_OK)
            throw std::bad_alloc();
    }
    ~GzipSource() override { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(GzipSource)

    size_t read(char* into, size_t capacity) override {
        m_stream.next_out = reinterpret_cast<Bytef*>(into);
        m_stream.avail_out = uInt(capacity);
        while (m_stream.avail_out == capacity) {
            const bool hasInput = m_stream.avail_in > 0 || refill();
            if (m_isBetweenMembers && !hasInput)
                break;
            // Zeros may pad the file after a member.
            if (m_isBetweenMembers && *m_stream.next_in == 0) {
                ++m_stream.next_in;
                --m_stream.avail_in;
                continue;
            }
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END)
                failAsDamagedArchive(m_path, m_stream.msg);
            m_isBetweenMembers = status == Z_STREAM_END;
            if (m_isBetweenMembers)
                inflateReset(&m_stream);
        }
        return capacity - m_stream.avail_out;
    }

private:
    bool refill() {
        m_stream.next_in = reinterpret_cast<Bytef*>(m_input.data());
        m_stream.avail_in = uInt(m_packed.read(m_input.data(), m_input.size()));
        return m_stream.avail_in > 0;
    }

    FileSource m_packed;
    QString m_path;
    std::string m_input = std::string(size_t(64) << 10, '\0');
    z_stream m_stream{};
    bool m_isBetweenMembers = false;
};

} // namespace

Packing gzipPacking() {
    return {"gz", [](const QByteArray& start) { return start.startsWith("\x1F\x8B"); },
            [](const std::shared_ptr<InputFile>& file) {
                return PackedFile{.open = [file] { return std::make_shared<GzipSource>(file); }};
            }};
}

} // namespace studio
