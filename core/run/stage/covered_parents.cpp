#include "core/run/stage/covered_parents.h"

#include "core/diff/row_finder.h"

namespace studio {

void coverChildren(Coverage& coverage, const SpillSorter& keys, const FilePlan& parent, ParentTable& reference,
                   Stager& stager, const QString& spillFolder) {
    const TableShape whole = TableShape::of(parent);
    const auto described = stager.describeTable(parent.table);
    const DescribedColumn* take = described ? described->find(reference.column().reference->take) : nullptr;
    if (take == nullptr)
        return;
    // The scope and the mark stay, since a partial index may need them.
    std::vector<int> kept = parent.key;
    if (whole.marksDeletes)
        kept.push_back(int(whole.columns.size()) - 1);
    TableShape shape = whole.narrowedTo(kept);
    shape.scope = whole.scope;
    shape.marksDeletes = whole.marksDeletes;
    const auto place = size_t(std::ranges::find(parent.key, parent.columnIndex(take->name)) - parent.key.begin());
    if (place == parent.key.size())
        shape.columns.insert(shape.columns.begin() + std::ssize(parent.key),
                             {take->name, take->type.value_or(ColumnType::Text)});

    const auto table = stager.openTable(shape);
    std::vector<Value> row;
    ByteWriter covered;
    RowFinder finder(*table, false, spillFolder, [&](const Change&, const StoredRow& stored) {
        row.clear();
        decodeRow(stored.values, row);
        if (row.empty() || row[place].isNull())
            return;
        covered.clear();
        encodeKeyPart(reference.storedFor(row[place]), covered);
        coverage.add(covered.view());
    });
    for (SortedCursor sorted({&keys}); sorted.next();)
        finder.ask({.key = sorted.key()});
    finder.flush();
}

} // namespace studio
