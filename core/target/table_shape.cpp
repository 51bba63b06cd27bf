#include "core/target/table_shape.h"

#include "core/transform/value_converter.h"

#include <numeric>

namespace studio {

TableShape TableShape::of(const FilePlan& file) {
    TableShape shape{
        .table = file.table, .key = file.key, .scope = file.scope, .marksDeletes = file.policy().marksDeletes()};
    for (const Column& column : file.columns)
        shape.columns.push_back({column.name, column.type, column.scale});
    for (const Stamp& stamp : file.stamps)
        shape.columns.push_back(
            {stamp.column, stamp.owner == Owner::LoadNumber ? ColumnType::Integer : ColumnType::DateTime});
    Arena arena;
    for (const int column : file.keyConstants())
        shape.bind(column, "=", constantOf(file.columns[size_t(column)], arena));
    if (shape.marksDeletes)
        shape.columns.push_back({file.policy().markColumn(), ColumnType::DateTime});
    return shape;
}

TableShape TableShape::ofVersions(const FilePlan& file) {
    TableShape shape = of(file).narrowedTo(file.history->columns);
    shape.table = file.history->table;
    shape.columns.push_back({VersionTable::validFrom, ColumnType::DateTime});
    shape.columns.push_back({VersionTable::load, ColumnType::Integer});
    shape.columns.push_back({VersionTable::validTo, ColumnType::DateTime});
    shape.marksDeletes = shape.keepsVersions = true;
    return shape;
}

TableShape TableShape::narrowedTo(const std::vector<int>& kept) const {
    const auto placeOf = [&](int column) { return int(std::ranges::find(kept, column) - kept.begin()); };
    TableShape shape{.table = table};
    for (const int column : kept)
        shape.columns.push_back(columns[size_t(column)]);
    for (const int column : key) {
        if (placeOf(column) < std::ssize(kept))
            shape.key.push_back(placeOf(column));
    }
    for (const Bound& bound : bounds) {
        if (placeOf(bound.column) < std::ssize(kept))
            shape.bounds.push_back({placeOf(bound.column), bound.comparison, bound.value});
    }
    return shape;
}

void TableShape::bind(int column, const char* comparison, const Value& value) {
    ByteWriter bytes;
    encodeRow({&value, 1}, bytes);
    bounds.push_back({column, comparison, std::string(bytes.view())});
}

QStringList TableShape::columnNames() const {
    QStringList names;
    for (const TableColumn& column : columns)
        names << column.name;
    return names;
}

QStringList TableShape::keyNames() const {
    QStringList names;
    for (const int column : key)
        names << columns[size_t(column)].name;
    return names;
}

std::vector<size_t> TableShape::declarationOrder() const {
    std::vector<size_t> order(columns.size());
    std::iota(order.begin(), order.end(), 0);
    if (keepsVersions)
        std::swap(order[order.size() - 2], order.back());
    return order;
}

QString TableShape::condition(const SqlSpelling& spelling) const {
    QStringList conditions;
    if (!scope.isEmpty())
        conditions << scopeCondition();
    std::vector<Value> values;
    for (const Bound& bound : bounds) {
        decodeRow(bound.value, values);
        conditions << spelling.name(columns[size_t(bound.column)].name) + ' ' + bound.comparison + ' ' +
                          spelling.literal(values.back());
        // The first can use an index, and may take Muller for Müller.
        const bool isTextConstant = values.back().kind == Value::Kind::Text && bound.comparison[0] == '=';
        if (const QString exact = isTextConstant ? spelling.exactText(columns[size_t(bound.column)].name) : QString();
            !exact.isEmpty())
            conditions << exact + " = " + spelling.literal(values.back());
    }
    if (marksDeletes)
        conditions << spelling.name(columns.back().name) +
                          (markedAt.empty() ? " IS NULL" : " = " + spelling.literal(Value::ofText(markedAt)));
    return conditions.join(" AND ");
}

QString whereAll(QStringList conditions) {
    conditions.removeAll(QString());
    return conditions.isEmpty() ? QString() : " WHERE " + conditions.join(" AND ");
}

} // namespace studio
