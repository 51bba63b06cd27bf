#include "core/read/text/decoded_text.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QStringEncoder>

#include <unicode/ucnv.h>

#include <bit>

namespace studio {
namespace {

// Qt has no strict mode: it makes a control character of an invalid byte of Shift_JIS, and drops a cut-off end.
class StrictDecoder {
public:
    explicit StrictDecoder(const QByteArray& encoding) {
        UErrorCode status = U_ZERO_ERROR;
        m_converter.adoptInstead(ucnv_open(encoding.constData(), &status));
        ucnv_setToUCallBack(m_converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        if (status > U_ZERO_ERROR)
            fail(ErrorKind::Definition, "encoding",
                 Text::tr("%1 is not a known encoding.").arg(quoted(QString::fromUtf8(encoding))), "encoding");
    }

    QByteArray decode(const QByteArray& bytes, bool isLast) {
        QByteArray text;
        for (const char* next = bytes.constData();;) {
            char16_t* end = m_units.data();
            UErrorCode status = U_ZERO_ERROR;
            ucnv_toUnicode(m_converter.getAlias(), &end, m_units.data() + m_units.size(), &next, bytes.constEnd(),
                           nullptr, UBool(isLast), &status);
            text += QByteArray(m_encoder(QStringView(m_units.data(), end)));
            if (status <= U_ZERO_ERROR)
                return text;
            if (status != U_BUFFER_OVERFLOW_ERROR)
                text += '\xFF';
        }
    }

    static constexpr size_t unitsAtOnce = size_t(64) << 10;

private:
    icu::LocalUConverterPointer m_converter;
    std::u16string m_units = std::u16string(unitsAtOnce, u'\0');
    QStringEncoder m_encoder{QStringConverter::Utf8};
};

class DecodedSource : public ByteSource {
public:
    DecodedSource(std::shared_ptr<ByteSource> source, const QByteArray& encoding)
        : m_source(std::move(source)), m_decoder(encoding) {}

    size_t read(char* into, size_t capacity) override {
        for (;;) {
            if (const size_t count = m_ready.read(into, capacity); count > 0 || m_hasEnded)
                return count;
            const QByteArray bytes = m_source->readUpTo(StrictDecoder::unitsAtOnce);
            m_hasEnded = bytes.isEmpty();
            m_ready = MemorySource(m_decoder.decode(bytes, m_hasEnded));
        }
    }

private:
    std::shared_ptr<ByteSource> m_source;
    StrictDecoder m_decoder;
    MemorySource m_ready{{}};
    bool m_hasEnded = false;
};

// DOS programs end a file with Ctrl-Z, and some fill its last block with more.
class WithoutEndMark : public ByteSource {
public:
    explicit WithoutEndMark(std::shared_ptr<ByteSource> text) : m_source(std::move(text)) {}

    size_t read(char* into, size_t capacity) override {
        if (m_hasEnded)
            return 0;
        size_t count = m_ahead.copy(into, capacity);
        m_ahead.erase(0, count);
        if (count == 0)
            count = m_source->read(into, capacity);
        const std::string_view text(into, count);
        const size_t mark = text.find('\x1A', text.find_last_not_of(padding) + 1);
        if (mark == text.npos)
            return count;
        m_ahead += m_source->readUpTo(longestPadding - m_ahead.size()).toStdString();
        m_hasEnded = m_ahead.size() < longestPadding && m_ahead.find_first_not_of(padding) == m_ahead.npos;
        return m_hasEnded ? mark : count;
    }

private:
    static constexpr std::string_view padding{"\x1A\r\n\0", 4};
    static constexpr size_t longestPadding = size_t(64) << 10;

    std::shared_ptr<ByteSource> m_source;
    std::string m_ahead;
    bool m_hasEnded = false;
};

} // namespace

std::shared_ptr<ByteSource> decodedText(std::shared_ptr<ByteSource> source, const QString& encoding) {
    using Known = QStringConverter;
    QByteArray start = source->readUpTo(4);
    const auto marked = Known::encodingForData(start);
    if (marked)
        start.remove(0, QByteArray(QStringEncoder(*marked).encode(QString(QChar::ByteOrderMark))).size());
    source = withStart(start, std::move(source));
    const auto known = marked ? marked : Known::encodingForName(qUtf8Printable(encoding));
    if (known == Known::Utf8 || known == Known::System)
        return std::make_shared<WithoutEndMark>(std::move(source));
    // Where nothing names the byte order, it is that of Windows.
    const auto ordered = known == Known::Utf16 ? Known::Utf16LE : known == Known::Utf32 ? Known::Utf32LE : known;
    return std::make_shared<WithoutEndMark>(std::make_shared<DecodedSource>(
        std::move(source), ordered ? QByteArray(Known::nameForEncoding(*ordered)) : encoding.toUtf8()));
}

TextDecoder decoderOfTexts(const QByteArray& encoding) {
    return [decoder = std::make_shared<StrictDecoder>(encoding)](const QByteArray& bytes) {
        return decoder->decode(bytes, true);
    };
}

size_t leadingCharacterLength(std::string_view text) {
    const auto length = size_t(std::countl_one(static_cast<unsigned char>(text.front())));
    return length == 0 ? 1 : isValidUtf8(text.substr(0, length)) ? length : 0;
}

} // namespace studio
