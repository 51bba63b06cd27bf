#include "core/run/apply/partial_writes.h"

namespace studio {

bool PartialWrites::areNeededFor(const FilePlan& file) {
    const QList<Owner> owners = file.policy().owners();
    return owners.contains(Owner::Table) || owners.contains(Owner::FileUnlessEmpty);
}

PartialWrites::PartialWrites(Stager& stager, const FilePlan& file, bool takesDefaults)
    : m_stager(stager), m_file(file),
      m_takesDefaults(takesDefaults && std::ranges::any_of(file.columns, &Column::takesTableDefault)),
      m_shape(TableShape::of(file)), m_owners(file.policy().owners()) {}

std::vector<Refusal> PartialWrites::write(Write write, Values cells, const std::function<Change(size_t)>& changeOf) {
    const size_t width = m_shape.columns.size();
    // Rows that bring their own id go before those that ask for one.
    const auto isWider = [](const std::vector<int>& one, const std::vector<int>& other) {
        return one.size() != other.size() ? one.size() > other.size() : one < other;
    };
    std::map<std::vector<int>, std::vector<size_t>, decltype(isWider)> groups;
    for (size_t row = 0; row < cells.size() / width; ++row) {
        const Values values = cells.subspan(row * width, width);
        groups[write == Write::Insert ? columnsGiven(m_file, values) : columnsToUpdate(values, changeOf(row).before)]
            .push_back(row);
    }

    std::vector<Refusal> refusals;
    for (const auto& [columns, rows] : groups) {
        if (columns.empty()) {
            for (const size_t row : rows)
                refusals.push_back({row, Text::tr("it has no value at all"), Obstacle::Values});
            continue;
        }
        std::vector<Value> given;
        for (const size_t row : rows) {
            for (const int column : columns)
                given.push_back(cells[row * width + size_t(column)]);
        }
        TargetTable& table = tableFor(write, columns);
        for (Refusal& refusal : table.write(write, given)) {
            refusal.row = rows[refusal.row];
            refusals.push_back(std::move(refusal));
        }
        if (write == Write::Insert)
            table.finishWrites();
    }
    return refusals;
}

std::vector<int> PartialWrites::columnsToUpdate(Values after, std::string_view before) const {
    std::vector<Value> old;
    decodeRow(before, old);
    std::vector<int> columns;
    for (size_t column = 0; column < after.size(); ++column) {
        if (m_owners.value(qsizetype(column), Owner::File) == Owner::File || after[column] != old[column])
            columns.push_back(int(column));
    }
    return columns;
}

TargetTable& PartialWrites::tableFor(Write write, const std::vector<int>& columns) {
    std::unique_ptr<TargetTable>& table = m_tables[{write, columns}];
    if (!table) {
        // A partial index may need the scope and the mark.
        TableShape shape = m_shape.narrowedTo(columns);
        shape.scope = m_shape.scope;
        shape.marksDeletes = m_shape.marksDeletes;
        table = m_stager.openTable(shape);
    }
    return *table;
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
