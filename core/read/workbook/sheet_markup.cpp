#include "core/read/workbook/sheet_markup.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/text/decoded_text.h"

#include <charconv>

namespace studio {

QString markupStartOf(const FileContent& content) {
    const QByteArray& start = content.start();
    if (content.markedEncoding().isEmpty())
        return QString::fromLatin1(start).trimmed();
    const auto text = decodedText(std::make_shared<MemorySource>(start), "UTF-8");
    return QString::fromLatin1(text->readUpTo(size_t(start.size()))).trimmed();
}

qint64 countOr(std::string_view digits, qint64 fallback) {
    digits = trimmed(digits);
    quint64 count = 0;
    const auto error = std::from_chars(digits.data(), digits.data() + digits.size(), count).ec;
    if (error == std::errc::result_out_of_range || count > INT_MAX)
        return INT_MAX;
    return count > 0 ? qint64(count) : fallback;
}

void ColumnStyles::set(qint64 first, qint64 count, const CellStyle* style) {
    m_styles.resize(size_t(std::min<qint64>(first, maxColumns)));
    m_styles.resize(size_t(std::min<qint64>(first + count, maxColumns)), style);
}

} // namespace studio
