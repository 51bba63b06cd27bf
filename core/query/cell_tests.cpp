#include "core/query/cell_tests.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/query/cell_number.h"

#include <QRegularExpression>

namespace studio {

RowSearch::RowSearch(const QString& text) {
    foldCase(text.toStdString(), m_wanted);
    m_mayBeInANumber = m_wanted.find_first_not_of("0123456789.+-e") == std::string::npos;
}

bool RowSearch::isIn(const Value& value, int scale) {
    if (value.isNull() || (value.isNumber() && !m_mayBeInANumber))
        return false;
    m_texts.clear();
    m_folded.clear();
    foldCase(cellText(withScale(value, m_mayBeInANumber ? scale : 0, m_texts), m_texts), m_folded);
    return m_folded.find(m_wanted) != std::string::npos;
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
    const QString operand = filter.operand.trimmed();
    const std::string text = operand.toStdString();
    const bool compares = m_test <= ColumnFilter::Test::AtMost;
    const std::optional<CellNumber> number = CellNumber::of(Value::ofText(text), m_texts);
    m_comparesDates = compares && column.holdsDates();
    m_comparesNumbers = compares && !m_comparesDates && number;
    if (compares && column.holdsNumbers() && !number)
        fail(ErrorKind::Usage, {}, Text::tr("%1 holds numbers. Write one like 1250 or 12.5.").arg(column.name));
    static const QRegularExpression moment(R"(\A\d{4}-\d\d-\d\d( ([01]\d|2[0-3])(:[0-5]\d){1,2}(\.\d+)?)?\z)");
    if (m_comparesDates &&
        !(moment.match(operand).hasMatch() && QDate::fromString(operand.left(10), Qt::ISODate).isValid()))
        fail(ErrorKind::Usage, {},
             Text::tr("%1 holds dates. Write one like 2026-03-24 or 2026-03-24 13:05.").arg(column.name));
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
    // A day stands for all its moments, and a date for the day's first.
    constexpr std::string_view midnight = " 00:00:00.000000000";
    if (m_comparesDates && m_cell.size() == std::string_view("2026-03-24").size())
        m_cell.append(midnight);
    return m_cell.compare(0, m_comparesDates ? m_operand.size() : std::string::npos, m_operand);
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
