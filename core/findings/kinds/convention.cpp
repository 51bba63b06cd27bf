// A number such as 1.000 that was read with a decimal point, though its point may group thousands.
#include "core/base/text.h"
#include "core/findings/finding_kind.h"
#include "core/history/load_folder.h"

#include <cmath>

namespace studio {
namespace {

constexpr qsizetype mostLinesKept = 1000;

// Only cells that the load writes count, since a known row is not read again.
void judgeConvention(Inquiry& in) {
    if (in.signs.twoWayCells.empty())
        return;
    std::vector<TwoWayCell> cells = in.signs.twoWayCells;
    std::ranges::sort(cells, {}, [](const TwoWayCell& cell) { return std::pair(cell.rowNumber, cell.column); });
    LoadFinding finding;
    double example = 0;
    std::vector<Value> before;
    std::vector<Value> after;
    const auto visit = [&](ChangeKind kind, const Change& change) {
        bool isCounted = false;
        for (const TwoWayCell& cell : std::ranges::equal_range(cells, change.rowNumber, {}, &TwoWayCell::rowNumber)) {
            before.clear();
            after.clear();
            decodeRow(change.before, before);
            decodeRow(change.after, after);
            if (kind == ChangeKind::Changed && before[cell.column] == after[cell.column])
                continue;
            if (const QString& name = in.plan.columns[cell.column].name; !finding.columns.contains(name))
                finding.columns << name;
            if (std::exchange(isCounted, true))
                continue;
            if (finding.rows++ == 0) {
                finding.rowsAre = kind;
                example = after[cell.column].toReal();
            }
            if (finding.lines.size() < mostLinesKept)
                finding.lines << change.line;
        }
    };
    StagedReader staged(stagedFileOf(in.workspace, in.load, in.fileIndex));
    for (const ChangeKind kind : {ChangeKind::Changed, ChangeKind::Added}) {
        staged.read(kind, [&](std::span<const Change> changes) {
            in.job.stopIfCancelled();
            for (const Change& change : changes)
                visit(kind, change);
        });
    }
    if (finding.rows == 0)
        return;
    finding.column = finding.columns.front();
    finding.message = Text::tr("%1: %2 on line %3 was read as %4, but may mean %5. Set \"decimalSeparator\" to say "
                               "which. Rows with such a number: %6.")
                          .arg(finding.columns.join(", "), QString::number(example, 'f', 3),
                               describeLine(in.file.pieces, finding.lines.front()), QString::number(example),
                               QString::number(std::llround(example * 1000)), grouped(finding.rows));
    in.tell(finding);
}

} // namespace

FindingKind conventionKind() {
    return {.id = "convention", .displayName = Text::tr("A number with two meanings"), .judgeFile = judgeConvention};
}

} // namespace studio
