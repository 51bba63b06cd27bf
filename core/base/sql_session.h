// Runs the SQL that a user wrote, on the import's connection.
#pragma once

#include "core/base/value.h"

#include <functional>

namespace studio {

struct SqlParameter {
    SqlParameter(Value given, bool isABoolean = false) : value(given), isBoolean(isABoolean) {}

    Value value;
    bool isBoolean; // PostgreSQL does not take 1 for true
};

// The value of :name.
using SqlParameters = std::function<SqlParameter(const QString& name)>;

class RowCursor {
public:
    virtual ~RowCursor() = default;
    virtual QStringList columns() const = 0;
    // Replaces `row` with views that last until the next call. False at the end.
    virtual bool next(std::vector<Value>& row) = 0;
};

// A failure that the same data would meet again is of ErrorKind::Input: a constraint, a bad value, a trigger's
// objection.
class SqlSession {
public:
    virtual ~SqlSession() = default;
    // One statement that only reads.
    virtual std::unique_ptr<RowCursor> query(const QString& sql, const SqlParameters& parameters = {}) = 0;
    // Any number of statements, none of which may end the transaction.
    virtual void execute(const QString& sql, const SqlParameters& parameters = {}) = 0;
};

// What every session says of SQL that it does not take.
[[noreturn]] void failAsNotOneStatement();
[[noreturn]] void failAsNotAQuery();
[[noreturn]] void failAsEndingTransaction();
[[noreturn]] void failAsUnboundParameter(const QString& parameter);

} // namespace studio
