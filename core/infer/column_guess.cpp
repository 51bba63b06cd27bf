#include "core/infer/column_guess.h"

#include "core/base/error.h"
#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/infer/proposal.h"

#include <QRegularExpression>

namespace studio {
namespace {

bool isPlaceholder(std::string_view text) {
    static constexpr std::array<std::string_view, 16> spellings{
        "na", "n/a", "n.a.", "#n/a", "null", "(null)", "\\n", "none", "nil", "nan", "-", "--", "–", "—", "?", "tbd"};
    return text.size() <= 6 && !isDigit(text.front()) &&
           std::ranges::any_of(spellings, [&](std::string_view one) { return equalsIgnoringAsciiCase(text, one); });
}

void addOnce(QStringList& texts, std::string_view text) {
    if (const QString added = toQString(text); !texts.contains(added))
        texts << added;
}

bool isNamedLikeBarcode(const QString& header) {
    static const QRegularExpression word("(^|_)(ean|gtin|upc|isbn|issn|barcode|phone|tel|fax|iban|account)\\d*($|_)");
    return snakeCase(header).contains(word);
}

bool isNamedLikeAmount(const QString& header) {
    static const QRegularExpression word(
        "(^|_)(amount|total|sum|price|cost|value|revenue|cap|bytes|size|count|time|timestamp|epoch|ms|at)($|_)");
    return snakeCase(header).contains(word);
}

bool fitsUnder(const ColumnGuess& column, char separator) {
    return column.numbers().typeUnder(separator) != ColumnType::Text;
}

} // namespace

ColumnGuess::ColumnGuess(const QString& header, const QString& locale) : m_header(header), m_dates(header, locale) {}

void ColumnGuess::observe(Field field, Arena& arena) {
    field = {trimmed(field.text()), field.kind() == FieldKind::Code ? FieldKind::Text : field.kind()};
    if (field.text().empty())
        return;
    if (field.kind() == FieldKind::Error)
        return addOnce(m_errorCells, field.text());
    if (isPlaceholder(field.text()))
        return addOnce(m_placeholders, field.text());
    countShape(field, arena);
    m_numbers.observe(field, arena);
    m_dates.observe(field, arena);
    if (m_fitsBoolean)
        observeBoolean(field, arena);
}

void ColumnGuess::countShape(Field field, Arena& arena) {
    constexpr qint64 valuesCounted = 10'000;
    const std::string_view text = field.text();
    const auto isNumber = [&](char separator) {
        return parseNumber(text, separator, m_number) != NumberReading::NotANumber;
    };
    if (m_valueCount == valuesCounted)
        return;
    ++m_valueCount;
    Value value;
    if (const Misfit misfit = m_anyDate.convert(field, value, arena);
        misfit == Misfit::None || misfit == Misfit::AmbiguousDate) {
        ++m_dateCount;
        m_hasTime = m_hasTime || text.find(':') != text.npos;
    } else if (isNumber('.') || isNumber(',')) {
        ++m_numberCount;
        m_hasFraction = m_hasFraction || text.find_first_of(".,") != text.npos;
        m_hasLeadingZero = m_hasLeadingZero || hasLeadingZero(text);
    } else if (m_firstOddValue.isEmpty()) {
        m_firstOddValue = toQString(text).left(40);
    }
}

ColumnType ColumnGuess::nearMiss() const {
    if (m_firstOddValue.isEmpty() || m_hasLeadingZero || std::max(m_numberCount, m_dateCount) * 5 < m_valueCount * 4)
        return ColumnType::Text;
    if (m_dateCount > m_numberCount)
        return m_hasTime ? ColumnType::DateTime : ColumnType::Date;
    return m_hasFraction ? ColumnType::Decimal : ColumnType::Integer;
}

// As text, a price such as "on request" would load without a word.
void ColumnGuess::noteNearMiss(QStringList& notes) const {
    if (nearMiss() == ColumnType::Text)
        return;
    notes << (m_dateCount > m_numberCount ? Text::tr("%1 holds mostly dates, but stays text because of values such as "
                                                     "%2. Set its type to make those bad rows.")
                                          : Text::tr("%1 holds mostly numbers, but stays text because of values such "
                                                     "as %2. Set its type to make those bad rows."))
                 .arg(quoted(m_header), quoted(m_firstOddValue));
}

void ColumnGuess::observeBoolean(Field field, Arena& arena) {
    Value value;
    m_fitsBoolean = m_booleans.convert(field, value, arena) == Misfit::None;
    m_hasTruthValue[size_t(value.integer)] = true;
    m_hasBooleanWord = m_hasBooleanWord || field.text().size() > 2;
    m_hasBooleanLetter = m_hasBooleanLetter || !isDigit(field.text().front());
}

// Only 0 and 1 may be a count, only F a sex, and only NO a country.
bool ColumnGuess::isBoolean() const {
    return m_fitsBoolean && (m_hasBooleanWord || (m_hasBooleanLetter && m_hasTruthValue[0] && m_hasTruthValue[1]));
}

void ColumnGuess::settleNumber(Column& column, char decimalSeparator, QStringList& notes) const {
    column.type = m_numbers.typeUnder(decimalSeparator);
    const bool needsComma = fitsUnder(*this, ',') && !fitsUnder(*this, '.') && m_numbers.hasTwoWayValue('.');
    const bool needsSetting = column.type == ColumnType::Text && (fitsUnder(*this, '.') || fitsUnder(*this, ','));
    if (decimalSeparator == 0 && (needsComma || needsSetting)) {
        column.type = ColumnType::Text;
        notes << Text::tr("The numbers under %1 can be read in two ways, so they stay text. Set \"decimalSeparator\" "
                          "and the column's type.")
                     .arg(quoted(m_header));
    } else if (m_numbers.wasCutBySpreadsheet()) {
        notes << Text::tr("Long numbers under %1 have lost digits in a spreadsheet, so they stay text.")
                     .arg(quoted(m_header));
    } else if (column.type == ColumnType::Text) {
        noteNearMiss(notes);
    } else if (!isNamedLikeAmount(m_header) && m_numbers.looksLikeCodes(isNamedLikeBarcode(m_header))) {
        column.type = ColumnType::Text;
    } else {
        const Column needed = m_numbers.columnOf(column.type);
        column.strip = needed.strip;
        column.negativeMarks = needed.negativeMarks;
        column.isPercent = needed.isPercent;
        if (!column.negativeMarks.isEmpty())
            notes << Text::tr("Under %1, CR is read as a minus and DR as a plus. A bank statement means the opposite.")
                         .arg(quoted(m_header));
        else if (!column.strip.isEmpty())
            notes << Text::tr("%1 is stripped from the numbers under %2.")
                         .arg(quoted(m_numbers.unit()), quoted(m_header));
    }
}

Column ColumnGuess::settle(char decimalSeparator, QStringList& notes) const {
    Column column{.nullValues = m_errorCells};
    // These have a value, which reading them as empty would lose.
    if (column.nullValues.removeOne(toQString(uncalculatedCell)))
        notes << Text::tr("The formulas under %1 were never calculated, and make bad rows. Open the workbook and save "
                          "it, or set \"trustFormulas\" if a saved 0 is right.")
                     .arg(quoted(m_header));
    if (!column.nullValues.isEmpty())
        notes << Text::tr("The error cells %1 under %2 are read as empty.")
                     .arg(quotedList(column.nullValues), quoted(m_header));
    if (m_valueCount == 0)
        return column;
    const QStringList formats = m_dates.formats();
    if (isBoolean()) {
        column.type = ColumnType::Boolean;
    } else if (formats.size() == 1) {
        column.type = m_dates.type();
        column.formats = formats.front().isEmpty() ? QStringList() : formats;
    } else if (formats.size() > 1) {
        notes << Text::tr("The dates under %1 fit both %2 and %3, so they stay text. Set the column's type and "
                          "\"format\".")
                     .arg(quoted(m_header), formats[0], formats[1]);
    } else {
        settleNumber(column, decimalSeparator, notes);
    }
    if (column.type != ColumnType::Text)
        column.nullValues << m_placeholders;
    return column;
}

QString localeFor(const std::vector<ColumnGuess>& columns) {
    QStringList agreed;
    for (const ColumnGuess& column : columns) {
        const QStringList own = column.locales();
        QStringList shared = agreed;
        shared.removeIf([&](const QString& locale) { return !own.contains(locale); });
        agreed = agreed.isEmpty() ? own : shared.isEmpty() ? agreed : shared;
    }
    return agreed.value(0);
}

char decimalSeparatorFor(const std::vector<ColumnGuess>& columns) {
    const auto isProven = [&](char separator, char other) {
        return std::ranges::any_of(columns, [&](const ColumnGuess& column) {
            return fitsUnder(column, separator) && !fitsUnder(column, other);
        });
    };
    if (isProven('.', ',') == isProven(',', '.'))
        return 0;
    const char separator = isProven('.', ',') ? '.' : ',';
    // Without a setting, 1.234 is read with a point, in this file or a later one.
    const bool isNeeded = separator == ',' || std::ranges::any_of(columns, [&](const ColumnGuess& column) {
                              return fitsUnder(column, separator) && column.numbers().hasTwoWayValue(',');
                          });
    return isNeeded ? separator : '\0';
}

} // namespace studio
