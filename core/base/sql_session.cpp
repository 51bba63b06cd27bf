#include "core/base/sql_session.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {

void failAsNotOneStatement() {
    fail(ErrorKind::Definition, {}, Text::tr("This must be one SQL statement."));
}

void failAsNotAQuery() {
    fail(ErrorKind::Definition, {}, Text::tr("This must be a query that only reads."));
}

void failAsEndingTransaction() {
    fail(ErrorKind::Definition, {},
         Text::tr("This SQL runs inside the load's transaction, and must not begin or end one."));
}

void failAsUnboundParameter(const QString& parameter) {
    fail(ErrorKind::Definition, {}, Text::tr("The parameter %1 has no value here.").arg(quoted(parameter)));
}

} // namespace studio
