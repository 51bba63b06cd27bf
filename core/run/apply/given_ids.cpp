#include "core/run/apply/given_ids.h"

namespace studio {

namespace {

const DescribedColumn* idColumnOf(const std::optional<TableDescription>& table) {
    const DescribedColumn* column = table && table->key.size() == 1 ? table->find(table->key.front()) : nullptr;
    return column != nullptr && column->type == ColumnType::Integer && column->isFilledIn ? column : nullptr;
}

} // namespace

std::optional<qint64> highestId(Stager& stager, const QString& table) {
    const auto described = stager.describeTable(table);
    const DescribedColumn* id = idColumnOf(described);
    if (id == nullptr)
        return std::nullopt;
    std::vector<Value> row;
    stager.query("SELECT max(" + quoteName(id->name, stager.dialect()) + ") FROM " + described->sqlName)->next(row);
    return row.front().integer;
}

std::function<bool(Values)> hasIdOf(const LoadFile& file, Stager& stager, const QStringList& wholeRow) {
    const auto described = stager.describeTable(file.table);
    const DescribedColumn* id = idColumnOf(described);
    const qsizetype place = id != nullptr ? wholeRow.indexOf(id->name) : -1;
    if (place < 0 || file.lastId - file.idBefore < file.counts.added)
        return {};
    return [place, first = file.idBefore + 1, last = file.lastId](Values row) {
        return row[size_t(place)].integer >= first && row[size_t(place)].integer <= last;
    };
}

} // namespace studio
