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

RecordTotals::RecordTotals(const FilePlan& file, const QStringList& headers, const ValueRules& rules) : m_rules(rules) {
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
    for (Summed& summed : m_summed) {
        for (size_t index = 0; index < batch.size(); ++index) {
            Tally& tally = summed.tallyOf(size_t(pieceOfLine(batch.entries[index].line)));
            ++tally.records;
            if (!summed.cleaner)
                continue;
            const Field field = summed.cleaner->cleaned(batch[index].field(summed.field));
            if (field.text().empty())
                continue;
            const NumberReading reading =
                parseNumber(field.text(), isTypedNumber(field.kind()) ? '.' : m_rules.decimalSeparator, m_number);
            if (reading == NumberReading::Plain || reading == NumberReading::WithExponent)
                tally.sum.add(m_number);
            else
                ++tally.unreadable;
        }
    }
}

void RecordTotals::add(const RecordTotals& other) {
    for (size_t index = 0; index < m_summed.size(); ++index) {
        for (size_t piece = 0; piece < other.m_summed[index].tallies.size(); ++piece)
            m_summed[index].tallyOf(piece).add(other.m_summed[index].tallies[piece]);
    }
}

void RecordTotals::Tally::add(const Tally& other) {
    records += other.records;
    sum.add(other.sum);
    unreadable += other.unreadable;
}

RecordTotals::Tally& RecordTotals::Summed::tallyOf(size_t piece) {
    tallies.resize(std::max(tallies.size(), piece + 1));
    return tallies[piece];
}

QString RecordTotals::missOf(const Summed& summed, const Tally& tally, const std::optional<QString>& found) const {
    if (const ControlTotal& total = *summed.total; !found) {
        const bool isField = !total.field.isEmpty();
        const QString missing = isField          ? Text::tr("The file has no field %1 to state its total.")
                                : total.isInName ? Text::tr("The file's name states no total that matches %1.")
                                                 : Text::tr("No skipped line states a total that matches %1.");
        return missing.arg(quoted(isField ? total.field : total.pattern)) + ' ' +
               (summed.cleaner
                    ? Text::tr("%1 adds up to %2.").arg(quoted(total.sum), toQString(tally.sum.total().toText()))
                    : Text::tr("The number of records is %1.").arg(tally.records));
    }
    const QString& stated = *found;
    const std::string text = stated.trimmed().toStdString();
    const std::string_view figure = summed.cleaner ? summed.cleaner->cleaned({text}).text() : text;
    const std::string actual = summed.cleaner ? tally.sum.total().toText() : std::to_string(tally.records);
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
    return tally.unreadable == 0
               ? miss
               : miss + ' ' + Text::tr("Values that are not numbers: %1.").arg(grouped(tally.unreadable));
}

QStringList RecordTotals::missesOf(const Summed& summed, const Pieces& pieces, const StatedFigures& byPiece) const {
    Tally whole;
    for (const Tally& tally : summed.tallies)
        whole.add(tally);
    StatedFigures figures = byPiece;
    std::erase(figures, std::nullopt);
    if (figures.empty() || byPiece.size() == 1)
        return {missOf(summed, whole, byPiece.front())};
    if (std::ranges::all_of(figures, [&](const auto& figure) { return missOf(summed, whole, figure).isEmpty(); }))
        return {};
    constexpr qsizetype mostTold = 5;
    QStringList misses;
    for (size_t piece = 0; piece < byPiece.size() && misses.size() < mostTold; ++piece) {
        const Tally own = piece < summed.tallies.size() ? summed.tallies[piece] : Tally();
        if (const QString miss = missOf(summed, own, byPiece[piece]); !miss.isEmpty())
            misses << pieceLabel(pieces, startOfPiece(qsizetype(piece)) + 1) + ": " + miss;
    }
    // A single figure that is not its own piece's is meant for the whole.
    const auto stating = size_t(std::ranges::find(byPiece, figures.front()) - byPiece.begin());
    if (figures.size() == 1 &&
        (stating >= summed.tallies.size() || !missOf(summed, summed.tallies[stating], figures.front()).isEmpty()))
        return {missOf(summed, whole, figures.front())};
    return misses;
}

QStringList RecordTotals::misses(const Pieces& pieces, const std::vector<StatedFigures>& stated,
                                 const QString& name) const {
    QStringList misses;
    for (size_t index = 0; index < m_summed.size(); ++index) {
        const ControlTotal& total = *m_summed[index].total;
        StatedFigures byPiece;
        for (size_t piece = 0; piece < stated.size(); ++piece) {
            const Piece own = pieces.value(qsizetype(piece));
            // What a pre-processor made has another name than the file that came.
            byPiece.push_back(
                total.isInName ? figureIn({own.part == 0 ? name : own.file, own.member.section('/', -1)}, total.pattern)
                               : stated[piece][index]);
        }
        misses << missesOf(m_summed[index], pieces, byPiece);
    }
    misses.removeAll(QString());
    return misses;
}

StatedFigures figuresStatedIn(const FilePlan& file, const OpenRequest& request, const SourceFile& piece) {
    StatedFigures figures;
    std::optional<QStringList> lines;
    for (const ControlTotal& total : file.controlTotals) {
        std::optional<QString>& figure = figures.emplace_back();
        if (!total.field.isEmpty())
            figure = fieldFromTop(request, piece, total.field);
        else if (!total.isInName)
            figure = figureIn(*(lines ? lines : lines = skippedLines(request, piece)), total.pattern);
    }
    return figures;
}

} // namespace studio
