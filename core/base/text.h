// UTF-8 text on the load path, where a QString per cell would cost too much.
#pragma once

#include <QString>
#include <QStringList>

#include <string>
#include <string_view>

namespace studio {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), size_t(bytes.size())};
}

inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

inline char asciiLower(char c) {
    return c >= 'A' && c <= 'Z' ? char(c + ('a' - 'A')) : c;
}

// The length in bytes of the Unicode white space or NUL that starts the text, or 0.
size_t leadingSpaceLength(std::string_view text);
std::string_view trimmedOfUnicodeSpace(std::string_view text);

inline std::string_view trimmed(std::string_view text) {
    const auto isVisibleAscii = [](char c) { return c > ' ' && c <= '~'; };
    if (text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back())))
        return text;
    return trimmedOfUnicodeSpace(text);
}

bool equalsIgnoringAsciiCase(std::string_view text, std::string_view lowerCase);
bool isValidUtf8(std::string_view text);
void foldCase(std::string_view text, std::string& folded);

// A value as messages quote it, cut short if long.
QString quoted(const QString& text);
QString quotedList(const QStringList& texts);
// A count with thousands separators, the same in every locale.
QString grouped(qint64 count);

} // namespace studio
