#include "core/query/measured_changes.h"

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/query/cell_number.h"

#include <cmath>

namespace studio {

namespace {

constexpr int percentagePlaces = 2;
constexpr size_t mostExactMeasureDigits = 18;

struct MeasuredMove {
    Value difference;
    Value percentage;
    bool isUp = false;
};

qint64 measureUnitsOf(const CellNumber& number, size_t places) {
    qint64 units = 0;
    for (const char digit : number.whole)
        units = units * 10 + (digit - '0');
    for (size_t place = 0; place < places; ++place)
        units = units * 10 + (place < number.fraction.size() ? number.fraction[place] - '0' : 0);
    return number.isNegative ? -units : units;
}

Value decimalOfMeasureUnits(qint64 units, size_t places, Arena& texts) {
    Decimal decimal{units < 0, std::to_string(std::abs(units)), -int(places)};
    decimal.normalize();
    return Value::ofDecimal(texts.copy(decimal.toText()));
}

// A rise from a negative number is a positive percentage, and one from zero has none.
Value measuredPercentage(double difference, double old, Arena& texts) {
    constexpr double largestRounded = 1e15;
    const double percentage = old == 0 ? INFINITY : 100 * difference / std::abs(old);
    if (std::abs(percentage) < largestRounded)
        return decimalOfMeasureUnits(std::llround(percentage * 100), percentagePlaces, texts);
    return std::isfinite(percentage) ? Value::ofReal(percentage) : Value();
}

std::optional<MeasuredMove> measureMove(const Value& before, const Value& after, Arena& texts) {
    const std::optional<CellNumber> old = before == after ? std::nullopt : CellNumber::of(before, texts);
    const std::optional<CellNumber> now = old ? CellNumber::of(after, texts) : std::nullopt;
    if (!old || !now)
        return std::nullopt;
    const size_t places = std::max(old->fraction.size(), now->fraction.size());
    if (std::max(old->whole.size(), now->whole.size()) + places > mostExactMeasureDigits) {
        const double difference = now->toReal() - old->toReal();
        if (difference == 0 || !std::isfinite(difference))
            return std::nullopt;
        return MeasuredMove{Value::ofReal(difference), measuredPercentage(difference, old->toReal(), texts),
                            difference > 0};
    }
    const qint64 oldUnits = measureUnitsOf(*old, places);
    const qint64 difference = measureUnitsOf(*now, places) - oldUnits;
    if (difference == 0)
        return std::nullopt;
    return MeasuredMove{decimalOfMeasureUnits(difference, places, texts),
                        measuredPercentage(double(difference), double(oldUnits), texts), difference > 0};
}

bool changesMostlyNumbers(const ChangeRows& changes, int column, const Job& job) {
    constexpr qint64 judgedRows = 100;
    RowQuery query{.filters = {ChangedIn{column}}};
    const RowNumbers sample = changes.find(query, job).page({0, judgedRows});
    Arena texts;
    qint64 moves = 0;
    const auto count = [&](const FoundRow& row) {
        moves += measureMove(row.replaced[size_t(column)], row.values[size_t(column)], texts) ? 1 : 0;
    };
    changes.read(sample, count, job);
    return 2 * moves >= sample.size();
}

} // namespace

MeasuredChanges::MeasuredChanges(std::shared_ptr<const ChangeRows> changes, int column)
    : m_changes(std::move(changes)), m_measured(column) {
    const RowColumn& measured = m_changes->columns()[size_t(column)];
    m_columns = m_changes->columns();
    m_columns.push_back(
        {.name = Text::tr("Difference"), .type = ColumnType::Decimal, .scale = measured.scale, .isSearched = false});
    m_columns.push_back({.name = Text::tr("Percent"),
                         .type = ColumnType::Decimal,
                         .scale = percentagePlaces,
                         .isSearched = false,
                         .isPercentage = true});
    m_columns.push_back({.name = Text::tr("Direction"), .type = ColumnType::Text, .isSearched = false});
}

void MeasuredChanges::read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const {
    const std::string up = Text::tr("up").toStdString();
    const std::string down = Text::tr("down").toStdString();
    std::vector<Value> values;
    Arena texts;
    const auto measure = [&](const FoundRow& row) {
        texts.clear();
        values.assign(row.values.begin(), row.values.end());
        if (const auto move = measureMove(row.replaced[size_t(m_measured)], row.values[size_t(m_measured)], texts))
            values.insert(values.end(), {move->difference, move->percentage, Value::ofText(move->isUp ? up : down)});
        values.resize(m_columns.size());
        visit({values, row.origin, row.replaced});
    };
    m_changes->read(numbers, measure, job);
}

QList<int> measurableColumns(const ChangeRows& changes, const Job& job) {
    const std::vector<qint64> counts = changes.changesPerColumn(job);
    QList<int> columns;
    for (size_t index = 0; index < counts.size(); ++index) {
        const RowColumn& column = changes.columns()[index];
        if (counts[index] > 0 && (column.type ? column.holdsNumbers() : changesMostlyNumbers(changes, int(index), job)))
            columns << int(index);
    }
    std::ranges::sort(columns, {}, [&](int column) { return std::pair(-counts[size_t(column)], column); });
    return columns;
}

} // namespace studio
