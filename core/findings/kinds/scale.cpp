// Numbers that move further than this column's do, or change their sign.
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

#include <cmath>

namespace studio {
namespace {

// The smaller the move, the more rows must make it.
struct Band {
    double factor;
    Bar bar;

    QString id() const { return QString("by%1").arg(factor); }
};
// Each lies a little below a factor that matters (2, 10, 100), to leave room for a day's usual move.
constexpr std::array<Band, 5> bands{{{1.12, {0.6}}, {1.4, {0.2}}, {1.9, {0.05}}, {8, {0.02, 0.6}}, {50, {0.02, 0.08}}}};

template <size_t band>
bool movedBy(const Move& move) {
    return factorBetween(move.before, move.after) >= bands[band].factor;
}

bool changedSign(const Move& move) {
    return factorBetween(move.before, move.after) && (move.before.toReal() < 0) != (move.after.toReal() < 0);
}

bool isNegative(const Move& move) {
    return move.after.isNumber() && move.after.toReal() < 0;
}

// The widest that has most of the rows which moved unusually far.
const Band* unusualBand(const ColumnInquiry& column) {
    const Band* found = nullptr;
    double most = 0;
    for (const Band& band : bands) {
        if (!column.isUnusual(band.id(), band.bar))
            continue;
        most = std::max(most, column.figure(band.id()));
        if (column.figure(band.id()) >= 0.6 * most)
            found = &band;
    }
    return found;
}

QString roughly(double number) {
    return QString::number(QString::number(number, 'g', 3).toDouble(), 'g', 12);
}

QString describeMoves(const ColumnInquiry& column, const Band& band) {
    std::vector<double> ratios;
    for (const Move& move : column.moves()) {
        if (factorBetween(move.before, move.after) >= band.factor)
            ratios.push_back(std::abs(move.after.toReal() / move.before.toReal()));
    }
    const double middle = quantileOf(ratios, 0.5);
    if (quantileOf(ratios, 0.8) > 1.5 * quantileOf(ratios, 0.2))
        return Text::tr("moved by a factor of %1 or more").arg(band.factor);
    return middle > 1 ? Text::tr("rose about %1 times").arg(roughly(middle))
                      : Text::tr("fell about %1 times").arg(roughly(1 / middle));
}

void measureSize(const Sample& sample, size_t column, Figures& figures) {
    constexpr size_t leastNumbers = 20;
    if (!sample.isOfAddedRows())
        return;
    std::vector<double> sizes;
    for (const Move& move : sample.moves(column)) {
        if (const double size = move.after.isNumber() ? std::abs(move.after.toReal()) : 0; size > 0)
            sizes.push_back(size);
    }
    if (sizes.size() >= leastNumbers)
        figures["middle"] = quantileOf(sizes, 0.5);
}

std::vector<double> usualMiddles(const ColumnInquiry& column) {
    std::vector<double> usual;
    for (const Count& earlier : column.past("middle")) {
        if (earlier.count > 0)
            usual.push_back(earlier.count);
    }
    return usual;
}

// New rows have no old value, so their middle one is compared with that of earlier new rows.
void judgeSize(Inquiry& in, const ColumnInquiry& column) {
    if (!hasUnusualSize(column) || std::ranges::count(in.plan.key, int(column.index())) > 0)
        return;
    const double middle = column.figure("middle");
    const auto [least, most] = std::ranges::minmax(usualMiddles(column));
    LoadFinding finding = column.finding();
    finding.rows = column.rows();
    finding.message =
        Text::tr("%1: the middle value of the %2 new rows is about %3. In recent loads it was from %4 to %5.")
            .arg(column.name(), grouped(column.rows()), roughly(middle), roughly(least), roughly(most));
    in.tell(finding);
}

void judgeScale(Inquiry& in, const ColumnInquiry& column) {
    if (column.isUnusual("negative", {0.5, 0.9}))
        in.tell(column, "negative", Text::tr("are negative"));
    else if (column.sample().isOfAddedRows())
        judgeSize(in, column);
    else if (column.isUnusual("sign", {0.03, 0.75}))
        in.tell(column, "sign", Text::tr("changed their sign"));
    else if (const Band* band = unusualBand(column))
        in.tell(column, band->id(), describeMoves(column, *band));
}

} // namespace

bool movedUnusuallyFar(const ColumnInquiry& column) {
    return unusualBand(column) != nullptr;
}

bool hasUnusualSize(const ColumnInquiry& column) {
    const std::vector<double> usual = usualMiddles(column);
    const double middle = column.figure("middle");
    if (usual.empty() || middle == 0)
        return false;
    const auto [least, most] = std::ranges::minmax(usual);
    const double room = std::ssize(usual) < loadsToLearnFrom ? 50 : std::max(5.0, most / least);
    return middle > most * room || middle < least / room;
}

FindingKind scaleKind() {
    return {.id = "scale",
            .displayName = Text::tr("A change of scale or sign"),
            .shapes = {{bands[0].id(), movedBy<0>},
                       {bands[1].id(), movedBy<1>},
                       {bands[2].id(), movedBy<2>},
                       {bands[3].id(), movedBy<3>},
                       {bands[4].id(), movedBy<4>},
                       {"sign", changedSign},
                       {"negative", isNegative, ChangeKind::Added}},
            .measureColumn = measureSize,
            .judgeColumn = judgeScale};
}

} // namespace studio
