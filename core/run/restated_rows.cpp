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
    // A collation may order text otherwise, and a real may be rounded on its way.
    const ColumnType type = file.columns[size_t(column)].type;
    Arena arena;
    const std::vector<Value> ends =
        type == ColumnType::Integer || isTemporal(type) ? coverage.ends(arena) : std::vector<Value>();
    if (!ends.empty())
        shape.bind(column, ">=", ends.front());
    // As text, a time with a T comes after all of its day that have a space.
    if (!ends.empty() && type != ColumnType::DateTime)
        shape.bind(column, "<=", ends.back());
    return shape;
}

} // namespace studio
