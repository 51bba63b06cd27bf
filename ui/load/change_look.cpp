#include "ui/load/change_look.h"

#include "ui/common/wording.h"

namespace studio {
namespace {

void dressChange(const ChangeRows& set, const ChangedRow& change, TableRow& row) {
    row.subject = change.line;
    row.key = keyTexts(change.key).join(", ");
    row.cells[ChangeRows::lineColumn] = {
        .text = localLine(change.line, set.parts().front().changes.pieces), .tone = Tone::Muted, .isNumber = true};
    const size_t first = set.parts().front().firstColumn;
    for (size_t column = first; set.kind() == ChangeKind::Changed && column < set.columns().size(); ++column) {
        const Value& old = change.before[column - first];
        const Value& now = change.after[column - first];
        if (old == now)
            continue;
        const auto shown = [&](const Value& value) {
            return value.isNull() ? Text::tr("(empty)") : Cell::of(value, set.columns()[column].scale).text;
        };
        row.cells[column] = {.text = shown(old) + " → " + shown(now),
                             .tone = Tone::Changed,
                             .tip = Text::tr("Old: %1\nNew: %2").arg(shown(old), shown(now)),
                             .isNumber = old.isNumber() || now.isNumber()};
    }
}

} // namespace

GridLook lookOfChanges(const std::shared_ptr<const ChangeRows>& set, int columnInFront) {
    QList<int> columns(qsizetype(set->columns().size()));
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::stable_sort(columns, {}, [&](int column) {
        return column == ChangeRows::lineColumn || set->columns()[size_t(column)].isKey ? 0
               : column == columnInFront                                                ? 1
                                                                                        : 2;
    });
    const std::array none{Text::tr("No row was added."), Text::tr("No row was changed."),
                          Text::tr("No row was deleted.")};
    return {
        .columns = columns,
        .dress = [set](const FoundRow& found, TableRow& row) { dressChange(*set, found.as<FoundChange>().row, row); },
        .whyEmpty = none[size_t(set->kind())]};
}

GridLook withMeasures(GridLook look, const MeasuredChanges& set) {
    const int difference = set.columnOf(MeasuredChanges::Difference);
    const int percentage = set.columnOf(MeasuredChanges::Percentage);
    const int direction = set.columnOf(MeasuredChanges::Direction);
    look.largestFirst = {difference, percentage, direction};
    qsizetype place = look.columns.indexOf(set.measuredColumn());
    for (const int column : look.largestFirst)
        look.columns.insert(++place, column);
    look.dress = [=, dressChange = look.dress](const FoundRow& found, TableRow& row) {
        dressChange(found, row);
        if (found.values[size_t(difference)].isNull())
            return;
        const bool isUp = found.values[size_t(difference)].toReal() > 0;
        row.cells[size_t(difference)].text.prepend(isUp ? "+" : "");
        if (QString& text = row.cells[size_t(percentage)].text; !text.isEmpty())
            text = (isUp ? "+" : "") + text + " %";
        row.cells[size_t(direction)].text.prepend(isUp ? "▲ " : "▼ ");
    };
    return look;
}

} // namespace studio
