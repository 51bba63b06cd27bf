#include "core/target/unfit_table.h"

#include "core/base/text.h"

namespace studio {

constexpr int longestIndexStem = 59;

void failAsView(const TableShape& shape) {
    fail(ErrorKind::Environment, shape.table, Text::tr("This is a view. Name a table instead."), "table");
}

void failAsComputed(const TableShape& shape, const QString& column) {
    fail(ErrorKind::Environment, shape.table,
         Text::tr("The table computes its column %1 itself. Remove it from the import's columns.").arg(quoted(column)));
}

void failAsWrongType(const TableShape& shape, const TableColumn& column, const QString& declaredType,
                     const QString& fittingType) {
    throw Failure(
        {.kind = ErrorKind::Environment,
         .place = shape.table,
         .cause = Text::tr("The table's column %1 is %2, which cannot hold values of type %3 exactly. Change it to %4, "
                           "change the column's \"type\", or load into a new table.")
                      .arg(quoted(column.name), declaredType, nameOf(column.type), fittingType),
         .setting = "type",
         .properties = {{unfitColumnProperty, column.name}}});
}

void failWithoutUniqueKey(const TableShape& shape, const QString& sqlName, const QStringList& key, SqlDialect dialect) {
    // The table's name alone may be taken by the index of an earlier key.
    const QString name =
        (shape.table.section('.', -1).remove('"') + '_' + key.join('_')).left(longestIndexStem) + "_key";
    const QString statement = QStringLiteral("CREATE UNIQUE INDEX %1 ON %2 (%3)")
                                  .arg(quoteName(name, dialect), sqlName, quoteNames(key, dialect));
    throw Failure(
        {.kind = ErrorKind::Environment,
         .place = shape.table,
         .cause = Text::tr("The table has no unique index on the key. Change the \"key\", or add the index: %1")
                      .arg(statement),
         .setting = "key",
         .properties = {{indexStatementProperty, statement}}});
}

void failOnScope(const TableShape& shape, const Error& error) {
    if (error.kind == ErrorKind::Cancelled)
        throw Failure(error);
    fail(ErrorKind::Environment, shape.table, Text::tr("The \"scope\" does not fit the table: %1").arg(error.cause),
         "scope");
}

} // namespace studio
