#include "core/run/apply/table_defaults.h"

namespace studio {

DefaultingInserts::DefaultingInserts(Stager& stager, const FilePlan& file)
    : m_stager(stager), m_file(file), m_shape(TableShape::of(file)) {}

std::vector<Refusal> DefaultingInserts::insert(Values cells) {
    const size_t width = m_shape.columns.size();
    std::map<std::vector<int>, std::vector<size_t>> groups;
    for (size_t row = 0; row < cells.size() / width; ++row)
        groups[columnsGiven(m_file, cells.subspan(row * width, width))].push_back(row);

    std::vector<Refusal> refusals;
    // Each group moves the sequences above its ids, before a later one asks for one.
    for (const auto& [columns, rows] : groups) {
        if (columns.empty()) {
            for (const size_t row : rows)
                refusals.push_back({row, Text::tr("it has no value at all"), Obstacle::Values});
            continue;
        }
        std::unique_ptr<TargetTable>& table = m_tables[columns];
        if (!table) {
            TableShape shape = m_shape.narrowedTo(columns);
            shape.key.clear();
            table = m_stager.openTable(shape);
        }
        std::vector<Value> given;
        for (const size_t row : rows) {
            for (const int column : columns)
                given.push_back(cells[row * width + size_t(column)]);
        }
        for (Refusal& refusal : table->write(Write::Insert, given)) {
            refusal.row = rows[refusal.row];
            refusals.push_back(std::move(refusal));
        }
        table->finishWrites();
    }
    return refusals;
}

std::vector<int> columnsGiven(const FilePlan& file, Values row) {
    std::vector<int> columns;
    for (size_t column = 0; column < row.size(); ++column) {
        if (column >= file.columns.size() || !file.columns[column].takesTableDefault || !row[column].isNull())
            columns.push_back(int(column));
    }
    return columns;
}

} // namespace studio
