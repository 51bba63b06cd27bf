#include "core/run/stage/control_totals.h"

#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/read/outside_rows.h"
#include "core/transform/source_fields.h"

#include <QRegularExpression>

namespace studio {
namespace {

std::optional<QString> figureIn(const QStringList& lines, const QString& pattern) {
    const QRegularExpression expression(pattern);
    for (const QString& line : lines) {
        if (const auto match = expression.match(line); match.hasCaptured(1))
            return match.captured(1);
    }
    return std::nullopt;
}

} // namespace

void ExactSum::add(const Decimal& number) {
    int place = number.exponent + int(number.digits.size());
    for (const char digit : number.digits)
        m_places[--place] += number.negative ? '0' - digit : digit - '0';
}

void ExactSum::add(const ExactSum& other) {
    for (const auto& [place, sum] : other.m_places)
        m_places[place] += sum;
}

Decimal ExactSum::total() const {
    if (m_places.empty())
        return {};
    // A carry of 64 bits is spent within so many places. If it is then still below 0, so is the total.
    constexpr int carryPlaces = 20;
    Decimal total{.exponent = m_places.begin()->first};
    for (const int sign : {1, -1}) {
        total.negative = sign < 0;
        total.digits.clear();
        int64_t carry = 0;
        for (int place = total.exponent; place <= m_places.rbegin()->first + carryPlaces; ++place) {
            const auto sum = m_places.find(place);
            carry += sum == m_places.end() ? 0 : sign * sum->second;
            const int64_t digit = (carry % 10 + 10) % 10;
            total.digits += char('0' + digit);
            carry = (carry - digit) / 10;
        }
        if (carry == 0)
            break;
    }
    std::ranges::reverse(total.digits);
    total.normalize();
    return total;
}

RecordTotals::RecordTotals(const FilePlan& file, const QStringList& headers, ValueRules rules) : m_rules(rules) {
    for (const ControlTotal& total : file.controlTotals) {
        Summed& summed = m_summed.emplace_back(Summed{&total});
        if (total.sum.isEmpty())
            continue;
        const Column& column = file.columns[size_t(file.columnIndex(total.sum))];
        summed.cleaner.emplace(column, rules);
        summed.field = size_t(findField(column.from, headers));
    }
}

void RecordTotals::add(const Batch& batch) {
    m_records += qint64(batch.size());
    for (Summed& summed : m_summed) {
        for (size_t index = 0; summed.cleaner && index < batch.size(); ++index) {
            const Field field = summed.cleaner->cleaned(batch[index].field(summed.field));
            if (field.text().empty())
                continue;
            const NumberReading reading =
                parseNumber(field.text(), isTypedNumber(field.kind()) ? '.' : m_rules.decimalSeparator, m_number);
            if (reading == NumberReading::Plain || reading == NumberReading::WithExponent)
                summed.sum.add(m_number);
            else
                ++summed.unreadable;
        }
    }
}

void RecordTotals::add(const RecordTotals& other) {
    m_records += other.m_records;
    for (size_t index = 0; index < m_summed.size(); ++index) {
        m_summed[index].sum.add(other.m_summed[index].sum);
        m_summed[index].unreadable += other.m_summed[index].unreadable;
    }
}

QString RecordTotals::missOf(const Summed& summed, const QString& stated) const {
    const std::string text = stated.trimmed().toStdString();
    const std::string_view figure = summed.cleaner ? summed.cleaner->cleaned({text}).text() : text;
    const std::string actual = summed.cleaner ? summed.sum.total().toText() : std::to_string(m_records);
    Decimal number;
    const auto isActualUnder = [&](char separator) {
        const NumberReading reading = parseNumber(figure, separator, number);
        return (reading == NumberReading::Plain || reading == NumberReading::WithExponent) && number.toText() == actual;
    };
    // A count has no decimals, and a number in a sheet or in JSON has a point whatever the setting says.
    const bool isOpen =
        !summed.cleaner || parseNumber(figure, m_rules.decimalSeparator, number) != NumberReading::Plain;
    if (isOpen ? isActualUnder('.') || isActualUnder(',') : isActualUnder(m_rules.decimalSeparator))
        return {};
    if (!summed.cleaner)
        return Text::tr("The file states %1 records, and has %2.").arg(stated.left(60), toQString(actual));
    const QString miss = Text::tr("The file states a total of %1 for %2, and its records add up to %3.")
                             .arg(stated.left(60), quoted(summed.total->sum), toQString(actual));
    return summed.unreadable == 0
               ? miss
               : miss + ' ' + Text::tr("Values that are not numbers: %1.").arg(grouped(summed.unreadable));
}

QStringList RecordTotals::misses(const OpenRequest& request, const SourceFile& source, const QString& name) const {
    QStringList misses;
    std::optional<QStringList> lines;
    for (const Summed& summed : m_summed) {
        const ControlTotal& total = *summed.total;
        const bool isField = !total.field.isEmpty();
        if (!lines && !isField && !total.isInName)
            lines = skippedLines(request, source);
        const std::optional<QString> stated =
            isField ? fieldFromTop(request, source, total.field)
                    : figureIn(total.isInName ? QStringList{name} : lines.value_or(QStringList()), total.pattern);
        if (stated) {
            misses << missOf(summed, *stated);
            continue;
        }
        const QString missing = isField          ? Text::tr("The file has no field %1 to state its total.")
                                : total.isInName ? Text::tr("The file's name states no total that matches %1.")
                                                 : Text::tr("No skipped line states a total that matches %1.");
        misses
            << missing.arg(quoted(isField ? total.field : total.pattern)) + ' ' +
                   (summed.cleaner
                        ? Text::tr("%1 adds up to %2.").arg(quoted(total.sum), toQString(summed.sum.total().toText()))
                        : Text::tr("The number of records is %1.").arg(m_records));
    }
    misses.removeAll(QString());
    return misses;
}

} // namespace studio
