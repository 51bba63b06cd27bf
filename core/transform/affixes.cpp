#include "core/transform/affixes.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace studio {

namespace {

std::vector<std::string> longestFirst(const QStringList& texts) {
    std::vector<std::string> all;
    for (const QString& text : texts) {
        if (!text.isEmpty())
            all.push_back(text.toStdString());
    }
    std::ranges::sort(all, std::greater(), &std::string::size);
    return all;
}

// "(net)" and "INV-" hold no sign, and "($" and "$-" do.
QString withoutSigns(QString affix) {
    static const QRegularExpression letter(R"(\p{L})");
    static const QRegularExpression dash("[-−–]");
    if (affix.count('(') != affix.count(')'))
        affix.remove('(').remove(')');
    return affix.contains(letter) || affix.startsWith(',') || affix.startsWith('.') ? affix
                                                                                    : affix.remove(dash).trimmed();
}

bool takeFront(std::string_view& text, std::string_view affix) {
    const bool isThere = text.starts_with(affix);
    text = isThere ? trimmed(text.substr(affix.size())) : text;
    return isThere;
}

bool takeBack(std::string_view& text, std::string_view affix) {
    const bool isThere = text.ends_with(affix);
    text = isThere ? trimmed(text.substr(0, text.size() - affix.size())) : text;
    return isThere;
}

bool isPartOfDigits(char c) {
    return isDigit(c) || c == '.' || c == ',' || c == '-';
}

} // namespace

Affixes::Affixes(const Column& column) : m_isNumber(isNumeric(column.type)) {
    QStringList strip = column.strip;
    if (m_isNumber)
        std::ranges::transform(strip, strip.begin(), withoutSigns);
    m_strip = longestFirst(strip);
    m_negative = longestFirst(column.negativeMarks);
    for (std::string& mark : m_negative)
        std::ranges::transform(mark, mark.begin(), asciiLower);
}

std::string_view Affixes::stripped(std::string_view text) const {
    const std::string_view whole = text;
    size_t signs = 0;
    bool hasFront = false;
    bool hasBack = false;
    for (bool goesOn = true; goesOn;) {
        const size_t size = text.size();
        if (m_isNumber && takeSign(text)) {
            ++signs;
        } else {
            hasFront = hasFront || std::ranges::any_of(m_strip, [&](const auto& one) { return takeFront(text, one); });
            hasBack = hasBack || std::ranges::any_of(m_strip, [&](const auto& one) { return takeBack(text, one); });
        }
        goesOn = m_isNumber && text.size() < size && signs < 2;
    }
    if (signs == 0)
        return text;
    // Two signs, or one alone, make no number, and the reason quotes what was there.
    return signs > 1 || text.empty() ? whole : m_signed.assign("-").append(text);
}

// One that touches the digits is left to the parser of numbers.
bool Affixes::takeSign(std::string_view& text) const {
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        text = trimmed(text.substr(1, text.size() - 2));
        return true;
    }
    for (const std::string& mark : m_negative) {
        const std::string_view front = text.substr(0, mark.size());
        const std::string_view back = text.substr(text.size() - front.size());
        if ((equalsIgnoringAsciiCase(back, mark) && takeBack(text, back)) ||
            (equalsIgnoringAsciiCase(front, mark) && takeFront(text, front)))
            return true;
    }
    for (const std::string_view minus : {"-", "−"}) {
        if (text.size() > minus.size() &&
            ((!isPartOfDigits(text[minus.size()]) && takeFront(text, minus)) ||
             (!isPartOfDigits(text[text.size() - minus.size() - 1]) && takeBack(text, minus))))
            return true;
    }
    return false;
}

} // namespace studio
