#include "core/read/xml/xml_text.h"

#include "core/base/text.h"
#include "core/read/text/decoded_text.h"

namespace studio {
namespace {

constexpr std::string_view invalidByteMask = "\xEF\xB7\x90"; // U+FDD0

class MaskingSource : public ByteSource {
public:
    explicit MaskingSource(std::shared_ptr<ByteSource> text) : m_source(std::move(text)) {}

    size_t read(char* into, size_t capacity) override {
        const size_t count = m_ready.read(into, capacity);
        if (count > 0)
            return count;
        const QByteArray chunk = wholeCharacters();
        m_ready = MemorySource(chunk.isValidUtf8() ? chunk : masked(viewOf(chunk)));
        return m_ready.read(into, capacity);
    }

private:
    QByteArray wholeCharacters() {
        const QByteArray fresh = m_source->readUpTo(defaultChunkSize);
        QByteArray chunk = std::exchange(m_cutCharacter, {}) + fresh;
        for (qsizetype back = 1; back <= 3 && size_t(fresh.size()) == defaultChunkSize; ++back) {
            if ((chunk[chunk.size() - back] & 0xC0) == 0xC0) {
                m_cutCharacter = chunk.last(back);
                return chunk.chopped(back);
            }
        }
        return chunk;
    }

    static QByteArray masked(std::string_view text) {
        QByteArray valid;
        while (!text.empty()) {
            const size_t length = leadingCharacterLength(text);
            valid.append(QByteArrayView(length > 0 ? text.substr(0, length) : invalidByteMask));
            text.remove_prefix(std::max<size_t>(length, 1));
        }
        return valid;
    }

    std::shared_ptr<ByteSource> m_source;
    QByteArray m_cutCharacter;
    MemorySource m_ready{{}};
};

} // namespace

std::shared_ptr<ByteSource> withInvalidBytesMasked(std::shared_ptr<ByteSource> text) {
    return std::make_shared<MaskingSource>(std::move(text));
}

std::string_view unmasked(std::string_view text, std::string& scratch) {
    if (text.find(invalidByteMask) == text.npos)
        return text;
    scratch = QByteArray(text.data(), qsizetype(text.size())).replace(invalidByteMask, "\xFF").toStdString();
    return scratch;
}

} // namespace studio
