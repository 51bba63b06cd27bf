#include "core/run/restated_rows.h"

namespace studio {

std::optional<Coverage> coverageOf(const FilePlan& file, const StagedLayout& layout) {
    if (!file.restated)
        return std::nullopt;
    Coverage coverage(*file.restated);
    coverage.addEncoded(layout.coverage);
    return coverage;
}

TableShape shapeAround(const FilePlan& file, const Coverage& coverage) {
    TableShape shape = TableShape::of(file);
    const int column = file.restated->columns.front();
    Arena arena;
    const std::vector<Value> ends = coverage.ends(arena);
    // A collation may order text otherwise, and a real may be rounded on its way.
    if (const ColumnType type = file.columns[size_t(column)].type;
        !ends.empty() && (type == ColumnType::Integer || isTemporal(type))) {
        shape.bind(column, ">=", ends.front());
        shape.bind(column, "<=", ends.back());
    }
    return shape;
}

} // namespace studio
