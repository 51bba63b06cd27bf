#include "core/target/stager.h"

namespace studio {

TableShape TableShape::of(const FilePlan& file) {
    TableShape shape{
        .table = file.table, .key = file.key, .scope = file.scope, .marksDeletes = file.policy().marksDeletes()};
    for (const Column& column : file.columns)
        shape.columns.push_back({column.name, column.type, column.scale});
    if (shape.marksDeletes)
        shape.columns.push_back({file.policy().markColumn(), ColumnType::DateTime});
    return shape;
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

QString TableShape::whereInScope(const QString& lastColumn) const {
    QStringList conditions;
    if (!scope.isEmpty())
        conditions << scopeCondition();
    if (marksDeletes)
        conditions << lastColumn + " IS NULL";
    return conditions.isEmpty() ? QString() : " WHERE " + conditions.join(" AND ");
}

} // namespace studio
