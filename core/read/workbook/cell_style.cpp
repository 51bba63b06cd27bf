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

// The zeros of a section and the text around them, if it has two or more and shows no amount.
std::string pictureOfSection(const QString& section) {
    static const QRegularExpression token(R"re("([^"1-9]*)"|\\([^1-9])|([-0 ()+A-DF-Z])|[_*].|\[(?!\$[^-])[^\]]*\])re");
    static const QRegularExpression currency(R"(\p{Sc}|%)");
    QString picture;
    qsizetype done = 0;
    for (const auto& found : token.globalMatch(section)) {
        const QString shown = found.captured(1) + found.captured(2);
        if (found.capturedStart() != done || shown.contains('0'))
            return {};
        picture += shown + found.captured(3);
        done = found.capturedEnd();
    }
    const bool isCode = done == section.size() && picture.count('0') > 1 && !picture.contains(currency);
    return isCode ? picture.trimmed().toStdString() : std::string();
}

QStringList sectionsOfCode(const QString& formatCode) {
    static const QRegularExpression piece(R"("[^"]*"|[\\_*].|.)");
    QStringList sections{QString()};
    for (const auto& found : piece.globalMatch(formatCode)) {
        if (found.captured() == ";")
            sections.emplace_back();
        else
            sections.back() += found.captured();
    }
    return sections;
}

// Without conditions, a format's sections are for positive numbers, negative ones, zero and text.
std::vector<CellStyle::Section> paddingSections(const QString& formatCode) {
    const QStringList parts = sectionsOfCode(formatCode);
    const bool hasConditions = rangeOfCondition(parts.front()).has_value();
    std::vector<CellStyle::Section> sections;
    for (qsizetype index = 0; index < std::min<qsizetype>(parts.size(), 3); ++index) {
        const auto range = rangeOfCondition(parts[index]);
        if (!range && index == 1 && (!hasConditions || parts.size() > 2))
            continue;
        CellStyle::Section section = range.value_or(CellStyle::Section());
        if (index == 0 && !hasConditions && parts.size() > 2 && !parts[2].contains('@'))
            section.least = 1;
        section.picture = pictureOfSection(parts[index]);
        sections.push_back(section);
    }
    if (std::ranges::all_of(sections, [](const CellStyle::Section& one) { return one.picture.empty(); }))
        sections.clear();
    return sections;
}

} // namespace

// ECMA-376 part 1, 18.8.30. The numbers from 27 on are the East Asian and Thai formats.
CellStyle CellStyle::ofBuiltIn(int formatId) {
    const auto isIn = [&](int first, int last) { return formatId >= first && formatId <= last; };
    return {.showsDate = isIn(14, 17) || formatId == 22 || isIn(27, 31) || formatId == 36 || isIn(50, 58) ||
                         isIn(71, 74) || formatId == 77 || formatId == 81,
            .showsTime = isIn(18, 22) || isIn(32, 35) || isIn(45, 47) || isIn(75, 80),
            .showsPercent = isIn(9, 10) || isIn(67, 68)};
}

CellStyle CellStyle::ofCode(const QString& formatCode) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm)");
    const QString code = formatCode.toLower().remove(literals).section(';', 0, 0);
    const bool showsTime = code.contains('h') || code.contains('s') || code.contains("[m");
    return {code.contains('y') || code.contains('d') || (code.contains('m') && !showsTime), showsTime,
            code.contains('%'), paddingSections(formatCode)};
}

std::string_view CellStyle::pictureOf(double number) const {
    const auto fitting =
        std::ranges::find_if(sections, [&](const Section& one) { return number >= one.least && number <= one.most; });
    return fitting == sections.end() ? std::string_view() : fitting->picture;
}

} // namespace studio
