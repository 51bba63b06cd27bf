#include "core/read/workbook/cell_style.h"

#include <QRegularExpression>

#include <cmath>

namespace studio {
namespace {

// Of a format's section, such as [<=99999]00000. Null if it has no condition.
std::optional<CellStyle::Section> rangeOfCondition(const QString& section) {
    static const QRegularExpression condition(R"(\[(<=|>=|<|>|=)\s*(-?[\d.]+)\])");
    const QRegularExpressionMatch found = condition.match(section);
    if (!found.hasMatch())
        return std::nullopt;
    const QString relation = found.captured(1);
    const double bound = found.captured(2).toDouble();
    CellStyle::Section range;
    if (!relation.startsWith('<'))
        range.least = relation == ">" ? std::floor(bound) + 1 : bound;
    if (!relation.startsWith('>'))
        range.most = relation == "<" ? std::ceil(bound) - 1 : bound;
    return range;
}

// Without conditions, a format's sections are for positive numbers, negative ones, zero and text.
std::vector<CellStyle::Section> paddingSections(const QString& formatCode) {
    static const QRegularExpression unseen(R"(""|[_*].|\\ )");
    static const QRegularExpression shownText(R"("[^"]*"|\\.)");
    static const QRegularExpression zeros(R"(\A(?:\[(?!\$[^-])[^\]]*\]| )*(0+) *\z)");
    const QStringList parts = QString(formatCode).remove(unseen).replace(shownText, "x").split(';');
    const bool hasConditions = rangeOfCondition(parts.front()).has_value();
    std::vector<CellStyle::Section> sections;
    for (qsizetype index = 0; index < std::min<qsizetype>(parts.size(), 3); ++index) {
        const auto range = rangeOfCondition(parts[index]);
        if (!range && index == 1 && (!hasConditions || parts.size() > 2))
            continue;
        CellStyle::Section section = range.value_or(CellStyle::Section());
        if (index == 0 && !hasConditions && parts.size() > 2 && !parts[2].contains('@'))
            section.least = 1;
        section.paddedDigits = size_t(zeros.match(parts[index]).capturedLength(1));
        sections.push_back(section);
    }
    if (std::ranges::all_of(sections, [](const CellStyle::Section& one) { return one.paddedDigits < 2; }))
        sections.clear();
    return sections;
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
    return {code.contains('y') || code.contains('d') || (code.contains('m') && !showsTime), showsTime,
            paddingSections(formatCode)};
}

size_t CellStyle::paddedDigitsOf(double number) const {
    const auto fitting =
        std::ranges::find_if(sections, [&](const Section& one) { return number >= one.least && number <= one.most; });
    return fitting == sections.end() ? 0 : fitting->paddedDigits;
}

} // namespace studio
