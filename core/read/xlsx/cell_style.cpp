#include "core/read/xlsx/cell_style.h"

#include "core/base/moment.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace studio {
namespace {

// Hours go on past 24, as in a duration.
void writeTimeOfDays(double days, std::string& text) {
    const long long total = std::llround(days * 86'400'000);
    text = fmt::format("{:02}:{:02}:{:02}", total / 3'600'000, total / 60'000 % 60, total / 1000 % 60);
    if (total % 1000 != 0)
        text += fmt::format(".{:03}", total % 1000);
}

bool isSpelledPlainly(std::string_view number) {
    return number.size() <= realDigits && number.find_first_of("eE+") == number.npos && isDigit(number.front()) &&
           (number.find('.') == number.npos || (number.back() != '0' && number.back() != '.'));
}

} // namespace

// ECMA-376 part 1, 18.8.30. The numbers from 27 on are the East Asian and Thai formats.
CellStyle CellStyle::ofBuiltIn(int formatId) {
    const auto isIn = [&](int first, int last) { return formatId >= first && formatId <= last; };
    return {.showsDate = isIn(14, 17) || formatId == 22 || isIn(27, 31) || formatId == 36 || isIn(50, 58) ||
                         isIn(71, 74) || formatId == 77 || formatId == 81,
            .showsTime = isIn(18, 22) || isIn(32, 35) || isIn(45, 47) || isIn(75, 80)};
}

CellStyle CellStyle::ofCode(const QString& formatCode) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm)");
    const QString code = formatCode.toLower().remove(literals).section(';', 0, 0);
    const bool showsTime = code.contains('h') || code.contains('s') || code.contains("[m");
    const bool isPadded = formatCode.size() > 1 && formatCode.count('0') == formatCode.size();
    return {code.contains('y') || code.contains('d') || (code.contains('m') && !showsTime), showsTime,
            isPadded ? size_t(formatCode.size()) : 0};
}

Field numberCell(std::string_view stored, CellStyle style, bool countsFrom1904, std::string& scratch) {
    double number = 0;
    const auto [end, error] = std::from_chars(stored.data(), stored.data() + stored.size(), number);
    if (error != std::errc() || end != stored.data() + stored.size() || !std::isfinite(number))
        return stored;
    if (style.showsDate) {
        constexpr double daysFrom1900To1904 = 1462;
        if (const auto moment = Moment::ofDaySerial(number + (countsFrom1904 ? daysFrom1900To1904 : 0))) {
            if (moment->isMidnight() && !style.showsTime)
                moment->writeDate(scratch);
            else
                moment->writeDateTime(scratch);
            return {scratch, FieldKind::Date};
        }
    } else if (style.showsTime && number >= 0 && number < 1e7) {
        writeTimeOfDays(number, scratch);
        return std::string_view(scratch);
    }
    if (isSpelledPlainly(stored) && stored.size() >= style.paddedDigits)
        return {stored, FieldKind::Number};
    Decimal::ofReal(number, realDigits).writeTo(scratch);
    if (scratch.size() < style.paddedDigits && std::ranges::all_of(scratch, isDigit))
        scratch.insert(0, style.paddedDigits - scratch.size(), '0');
    return {scratch, FieldKind::Number};
}

} // namespace studio
