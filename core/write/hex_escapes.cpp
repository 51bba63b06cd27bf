#include "core/write/hex_escapes.h"

#include <algorithm>
#include <cctype>

namespace studio {

QString withHexEscapes(const QString& text, bool (*isAllowed)(QChar character, bool isFirst)) {
    const auto isHexDigit = [](QChar c) { return c.unicode() < 0x80 && std::isxdigit(c.unicode()) != 0; };
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QStringView rest = QStringView(text).sliced(at);
        const bool looksEscaped =
            rest.size() > 6 && rest.startsWith(u"_x") && std::ranges::all_of(rest.sliced(2, 4), isHexDigit);
        if (looksEscaped || !isAllowed(text[at], at == 0))
            escaped += QString::asprintf("_x%04X_", text[at].unicode());
        else
            escaped += text[at];
    }
    return escaped;
}

bool isXmlCharacter(QChar character) {
    const char16_t code = character.unicode();
    return code >= ' ' ? code < 0xFFFE : code == '\t' || code == '\n' || code == '\r';
}

} // namespace studio
