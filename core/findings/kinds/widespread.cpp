// A column that seldom changes, changing in many rows.
#include "core/findings/finding_kind.h"

namespace studio {
namespace {

// Columns that wake on the same day have one cause.
void judgeSpread(Inquiry& in) {
    std::optional<ColumnInquiry> widest;
    QStringList names;
    for (size_t index = 0; index < in.plan.columns.size(); ++index) {
        if (in.changed.moves(index).empty())
            continue;
        const ColumnInquiry column = in.changesIn(index);
        // A column that the definition has just gained is filled in every row.
        if (column.pastLoads() == 0)
            in.explainedRows << ChangeKind::Changed;
        const auto isBusy = [](const Count& earlier) { return 3 * earlier.count > double(earlier.rows); };
        if (in.isExplained(column) || !column.isUnusual(changedFigure, {.least = 0.15, .leastRows = 11}) ||
            std::ranges::any_of(column.past(changedFigure), isBusy))
            continue;
        names << column.name();
        if (!widest || column.moves().size() > widest->moves().size())
            widest.emplace(column);
    }
    if (!widest)
        return;
    LoadFinding finding = widest->finding();
    names.removeOne(widest->name());
    finding.columns << names;
    in.tell(finding, Text::tr("changed"), widest->rows(), widest->past(changedFigure));
}

} // namespace

FindingKind widespreadKind() {
    return {
        .id = "widespread", .displayName = Text::tr("A quiet column that changes widely"), .judgeFile = judgeSpread};
}

} // namespace studio
