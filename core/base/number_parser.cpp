#include "core/base/number_parser.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>

namespace studio {
namespace {

constexpr int largestExponent = 4000;

bool takePrefix(std::string_view& text, std::string_view prefix) {
    const bool isThere = text.starts_with(prefix);
    if (isThere)
        text.remove_prefix(prefix.size());
    return isThere;
}

bool takeMinus(std::string_view& text) {
    return !takePrefix(text, "+") && (takePrefix(text, "-") || takePrefix(text, "−"));
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, size_t(std::ranges::find_if_not(text, isDigit) - text.begin()));
    text.remove_prefix(digits.size());
    return digits;
}

// Takes the mark between two groups of digits. All spaces count as one kind, and so do both apostrophes.
char takeMark(std::string_view& text) {
    if (takePrefix(text, "."))
        return '.';
    if (takePrefix(text, ","))
        return ',';
    if (takePrefix(text, "'") || takePrefix(text, "’"))
        return '\'';
    const size_t space = text.starts_with('\n') || text.starts_with('\t') ? 0 : leadingSpaceLength(text);
    text.remove_prefix(space);
    return space > 0 ? ' ' : 0;
}

// The groups of digits that have been read, as far as needed to tell whether they are thousands.
struct Groups {
    bool canLead = false; // the first has one to three digits, and no leading zero
    char mark = 0;
    size_t lastSize = 0;
    size_t middleSize = 0;

    // Middle groups of two are the Indian way: 12,34,567.
    bool add(char nextMark, size_t size) {
        if (!canLead || (mark != 0 && (nextMark != mark || (middleSize != 0 && lastSize != middleSize))))
            return false;
        middleSize = mark == 0 ? 0 : lastSize;
        mark = nextMark;
        lastSize = size;
        return size == 3 || (size == 2 && mark == ',');
    }
    bool isComplete() const { return mark == 0 || lastSize == 3; }
};

bool takeExponent(std::string_view text, int& exponent) {
    if (!takePrefix(text, "e") && !takePrefix(text, "E"))
        return false;
    const bool negative = takeMinus(text);
    const std::string_view digits = takeDigits(text);
    int size = 0;
    if (!text.empty() || std::from_chars(digits.data(), digits.data() + digits.size(), size).ec != std::errc() ||
        size > largestExponent)
        return false;
    exponent += negative ? -size : size;
    return true;
}

NumberReading parseSignedInFront(std::string_view text, char decimalSeparator, Decimal& number) {
    number.negative = takeMinus(text);
    number.exponent = 0;
    number.digits = takeDigits(text);
    Groups groups{.canLead = !number.digits.empty() && number.digits.size() <= 3 && number.digits.front() != '0'};

    while (const char mark = takeMark(text)) {
        const std::string_view digits = takeDigits(text);
        number.digits += digits;
        const bool isLastMark = text.empty() || asciiLower(text.front()) == 'e';
        const bool canBeSeparator = isLastMark && (mark == '.' || mark == ',') && mark != groups.mark;
        if (canBeSeparator && (decimalSeparator == 0 || decimalSeparator == mark)) {
            if (decimalSeparator == 0 && mark == ',' && text.empty() && groups.mark == 0 && groups.canLead &&
                digits.size() == 3)
                return NumberReading::Ambiguous;
            number.exponent = -int(digits.size());
        } else if (mark == decimalSeparator || !groups.add(mark, digits.size())) {
            return NumberReading::NotANumber;
        }
    }
    if (number.digits.empty() || !groups.isComplete() || (!text.empty() && !takeExponent(text, number.exponent)))
        return NumberReading::NotANumber;
    number.normalize();
    return text.empty() ? NumberReading::Plain : NumberReading::WithExponent;
}

bool takeSuffix(std::string_view& text, std::string_view suffix) {
    const bool isThere = text.ends_with(suffix);
    text.remove_suffix(isThere ? suffix.size() : 0);
    return isThere;
}

NumberReading parseAsAccountantsWrite(std::string_view text, char decimalSeparator, Decimal& number) {
    const bool isInParentheses = text.size() > 2 && text.front() == '(' && text.back() == ')';
    text = isInParentheses ? trimmed(text.substr(1, text.size() - 2)) : text;
    std::string_view front = text;
    const bool hasDash =
        takeSuffix(front, "-") || takeSuffix(front, "−") || takeSuffix(front, "–") || takeSuffix(front, "—");
    std::string_view whole = front;
    takeSuffix(whole, "-");
    // A dash straight after the separator stands for no cents.
    const bool isWhole = hasDash && (whole.ends_with('.') || whole.ends_with(','));
    const int signs = int(isInParentheses) + int(hasDash && !isWhole);
    text = isWhole ? whole : trimmed(front);
    if (text.empty() || (!isInParentheses && !hasDash) || signs > 1 ||
        (signs == 1 && !isDigit(text.front()) && text.front() != '.' && text.front() != ','))
        return NumberReading::NotANumber;
    const NumberReading reading = parseSignedInFront(text, decimalSeparator, number);
    number.negative = number.negative || (signs == 1 && !number.digits.empty());
    return reading == NumberReading::WithExponent ? NumberReading::NotANumber : reading;
}

} // namespace

NumberReading parseNumber(std::string_view text, char decimalSeparator, Decimal& number) {
    const NumberReading reading = parseSignedInFront(text, decimalSeparator, number);
    return reading == NumberReading::NotANumber ? parseAsAccountantsWrite(text, decimalSeparator, number) : reading;
}

} // namespace studio
