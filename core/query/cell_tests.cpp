#include "core/query/cell_tests.h"

#include "core/base/error.h"
#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/base/typed_date.h"
#include "core/query/cell_number.h"

#include <QRegularExpression>

namespace studio {

namespace {

// As precise as it was typed. Empty if it is no date.
QString momentInFilter(const QString& typed) {
    static const QRegularExpression withTime(R"(\A(.+?)(?:,? +|T)([01]?\d|2[0-3])((?::[0-5]\d){1,2}(?:\.\d+)?)\z)");
    const auto parts = withTime.match(typed);
    const QDate day = typedDate(parts.hasMatch() ? parts.captured(1) : typed);
    if (!day.isValid() || !parts.hasMatch())
        return day.toString(Qt::ISODate);
    return day.toString(Qt::ISODate) + ' ' + parts.captured(2).rightJustified(2, '0') + parts.captured(3);
}

constexpr size_t storedDateSize = std::string_view("2026-03-24").size();

bool startsAsStoredDate(std::string_view text) {
    return text.size() >= storedDateSize && text[4] == '-' && text[7] == '-' &&
           std::ranges::count_if(text.substr(0, storedDateSize), isDigit) == 8;
}

} // namespace

RowSearch::RowSearch(const QString& text) {
    foldCase(text.toStdString(), m_wanted);
    for (const char separator : {'.', ','}) {
        Decimal number;
        if (parseNumber(m_wanted, separator, number) != NumberReading::Plain)
            continue;
        std::string shown = m_wanted;
        std::erase_if(shown, [&](char one) { return !isDigit(one) && one != separator && one != '-'; });
        std::ranges::replace(shown, separator, '.');
        if (shown != m_wanted)
            m_numbers.push_back(shown);
    }
    m_mayBeInANumber = !m_numbers.empty() || m_wanted.find_first_not_of("0123456789.+-e") == std::string::npos;
}

bool RowSearch::isIn(const Value& value, int scale) {
    if (value.isNull() || (value.isNumber() && !m_mayBeInANumber))
        return false;
    m_texts.clear();
    m_folded.clear();
    const Value shown = withScale(value, m_mayBeInANumber ? scale : 0, m_texts);
    foldCase(cellText(shown, m_texts), m_folded);
    const auto has = [this](const std::string& part) { return m_folded.find(part) != std::string::npos; };
    return has(m_wanted) || (shown.isNumber() && std::ranges::any_of(m_numbers, has));
}

bool RowSearch::isIn(const FoundRow& row, const RowColumns& columns) {
    for (size_t column = 0; column < columns.size(); ++column) {
        const int scale = columns[column].scale;
        if (columns[column].isSearched &&
            (isIn(row.values[column], scale) || (column < row.replaced.size() && isIn(row.replaced[column], scale))))
            return true;
    }
    return false;
}

CellTest::CellTest(const ColumnFilter& filter, const RowColumn& column)
    : m_column(size_t(filter.column)), m_test(filter.test), m_scale(column.scale) {
    QString operand = filter.operand.trimmed();
    if (column.isPercentage && operand.endsWith('%'))
        operand = operand.chopped(1).trimmed();
    const std::string text = operand.toStdString();
    const bool compares = m_test <= ColumnFilter::Test::AtMost;
    const std::optional<CellNumber> number = CellNumber::of(Value::ofText(text), m_texts);
    m_comparesDates = compares && column.holdsDates();
    m_comparesNumbers = compares && !m_comparesDates && number;
    if (compares && column.holdsNumbers() && !number)
        fail(ErrorKind::Usage, {}, Text::tr("%1 holds numbers. Write one like 1250 or 12.5.").arg(column.name));
    // A column of text may hold dates too, as SQLite's do.
    if (m_comparesDates)
        m_moment = momentInFilter(operand).toStdString();
    else if (compares && !number)
        m_moment = attempt([&] { return momentInFilter(operand); }).value_or(QString()).toStdString();
    if (m_comparesDates && m_moment.empty())
        fail(ErrorKind::Usage, {},
             Text::tr("%1 holds dates, and %2 is none. Write one like 2026-03-24, 24.03.2026 or 2026-03-24 13:05.")
                 .arg(column.name, quoted(operand)));
    if (m_comparesNumbers)
        number->writeOrder(m_operand);
    else
        foldCase(text, m_operand);
}

std::optional<int> CellTest::comparedWithOperand(const Value& value) {
    if (m_comparesNumbers) {
        const std::optional<CellNumber> number = CellNumber::of(value, m_texts);
        if (!number)
            return std::nullopt;
        number->writeOrder(m_cell);
        return m_cell.compare(m_operand);
    }
    foldCase(trimmed(cellText(value, m_texts)), m_cell);
    if (m_cell.empty())
        return std::nullopt;
    if (m_moment.empty() || !(m_comparesDates || startsAsStoredDate(m_cell)))
        return m_cell.compare(m_operand);
    // A day stands for all its moments, and a date for the day's first.
    constexpr std::string_view midnight = " 00:00:00.000000000";
    if (m_cell.size() == storedDateSize)
        m_cell.append(midnight);
    else if (m_cell.size() > storedDateSize && m_cell[storedDateSize] == 't')
        m_cell[storedDateSize] = ' ';
    return m_cell.compare(0, m_moment.size(), m_moment);
}

bool CellTest::passes(Values row) {
    using enum ColumnFilter::Test;
    const Value& value = row[m_column];
    m_texts.clear();
    m_cell.clear();
    if (m_test <= AtMost) {
        const std::optional<int> order = comparedWithOperand(value);
        if (!order)
            return m_test == Unequal;
        return *order < 0   ? m_test == Unequal || m_test == Less || m_test == AtMost
               : *order > 0 ? m_test == Unequal || m_test == Greater || m_test == AtLeast
                            : m_test == Equal || m_test == AtLeast || m_test == AtMost;
    }
    foldCase(trimmed(cellText(withScale(value, m_scale, m_texts), m_texts)), m_cell);
    switch (m_test) {
    case Contains: return m_cell.find(m_operand) != std::string::npos;
    case Lacks: return m_cell.find(m_operand) == std::string::npos;
    case StartsWith: return m_cell.starts_with(m_operand);
    default: return m_cell.empty() == (m_test == Empty);
    }
}

} // namespace studio
