#include "core/target/unfit_table.h"

#include "core/base/text.h"

namespace studio {

void failAsView(const TableShape& shape) {
    fail(ErrorKind::Environment, shape.table, Text::tr("This is a view. Name a table instead."), "table");
}

void failAsComputed(const TableShape& shape, const QString& column) {
    fail(ErrorKind::Environment, shape.table,
         Text::tr("The table computes its column %1 itself. Remove it from the import's columns.").arg(quoted(column)));
}

void failAsWrongType(const TableShape& shape, const TableColumn& column, const QString& declaredType,
                     const QString& fittingType) {
    fail(ErrorKind::Environment, shape.table,
         Text::tr("The table's column %1 is %2, which cannot hold values of type %3 exactly. Change it to %4, "
                  "change the column's \"type\", or load into a new table.")
             .arg(quoted(column.name), declaredType, nameOf(column.type), fittingType),
         "type");
}

void failWithoutUniqueKey(const TableShape& shape, const QString& sqlName, const QStringList& key, SqlDialect dialect) {
    fail(ErrorKind::Environment, shape.table,
         Text::tr("The table has no unique index on the key. Change the \"key\", or add the index: %1")
             .arg(QStringLiteral("CREATE UNIQUE INDEX %1 ON %2 (%3)")
                      .arg(quoteName(shape.table + "_key", dialect), sqlName, quoteNames(key, dialect))),
         "key");
}

void failOnScope(const TableShape& shape, const Error& error) {
    if (error.kind == ErrorKind::Cancelled)
        throw Failure(error);
    fail(ErrorKind::Environment, shape.table, Text::tr("The \"scope\" does not fit the table: %1").arg(error.cause),
         "scope");
}

} // namespace studio
