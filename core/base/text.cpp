#include "core/base/text.h"

#include <QLocale>

#include <algorithm>

namespace studio {

size_t leadingSpaceLength(std::string_view text) {
    if (text.empty())
        return 0;
    const auto byte = [&](size_t index) { return char32_t(static_cast<unsigned char>(text[index])); };
    if (byte(0) < 0x80)
        return byte(0) == 0 || QChar::isSpace(byte(0)) ? 1 : 0;
    if ((byte(0) & 0xE0) == 0xC0 && text.size() >= 2)
        return QChar::isSpace((byte(0) & 0x1F) << 6 | (byte(1) & 0x3F)) ? 2 : 0;
    if ((byte(0) & 0xF0) == 0xE0 && text.size() >= 3)
        return QChar::isSpace((byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F)) ? 3 : 0;
    return 0;
}

std::string_view trimmedOfUnicodeSpace(std::string_view text) {
    while (const size_t length = leadingSpaceLength(text))
        text.remove_prefix(length);
    while (!text.empty()) {
        size_t start = text.size() - 1;
        while (start > 0 && (text[start] & 0xC0) == 0x80)
            --start;
        if (leadingSpaceLength(text.substr(start)) != text.size() - start)
            break;
        text = text.substr(0, start);
    }
    return text;
}

bool equalsIgnoringAsciiCase(std::string_view text, std::string_view lowerCase) {
    return std::ranges::equal(text, lowerCase, {}, asciiLower);
}

bool isValidUtf8(std::string_view text) {
    return QByteArrayView(text.data(), qsizetype(text.size())).isValidUtf8();
}

void foldCase(std::string_view text, std::string& folded) {
    if (std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; })) {
        folded = toQString(text).toCaseFolded().toStdString();
        return;
    }
    folded.resize(text.size());
    std::ranges::transform(text, folded.begin(), asciiLower);
}

QString quoted(const QString& text) {
    constexpr qsizetype longest = 120;
    return '"' + (text.size() > longest ? text.left(longest) + u'…' : text) + '"';
}

QString quotedList(const QStringList& texts) {
    QStringList all;
    for (const QString& text : texts)
        all << quoted(text);
    return all.join(", ");
}

QString grouped(qint64 count) {
    static const QLocale english(QLocale::English);
    return english.toString(count);
}

} // namespace studio
