// What a user is told to change when an existing table cannot take a load, in the same words on every database.
#pragma once

#include "core/target/stager.h"

namespace studio {

// Properties of these errors: the statement that adds the missing index, and the column that needs another type.
inline const QString indexStatementProperty = QStringLiteral("index statement");
inline const QString unfitColumnProperty = QStringLiteral("unfit column");

[[noreturn]] void failAsView(const TableShape& shape);
[[noreturn]] void failAsComputed(const TableShape& shape, const QString& column);
[[noreturn]] void failAsWrongType(const TableShape& shape, const TableColumn& column, const QString& declaredType,
                                  const QString& fittingType);
[[noreturn]] void failWithoutUniqueKey(const TableShape& shape, const QString& sqlName, const QStringList& key,
                                       SqlDialect dialect);
[[noreturn]] void failOnScope(const TableShape& shape, const Error& error);

} // namespace studio
