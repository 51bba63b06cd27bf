#include "core/target/stager.h"

namespace studio {

TableShape TableShape::of(const FilePlan& file) {
    TableShape shape{
        .table = file.table, .key = file.key, .scope = file.scope, .marksDeletes = !file.markDeleted.isEmpty()};
    for (const Column& column : file.columns)
        shape.columns.push_back({column.name, column.type, column.scale});
    if (shape.marksDeletes)
        shape.columns.push_back({file.markDeleted, ColumnType::DateTime});
    return shape;
}

QStringList TableShape::columnNames() const {
    QStringList names;
    for (const TableColumn& column : columns)
        names << column.name;
    return names;
}

} // namespace studio
