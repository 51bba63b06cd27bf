#pragma once

#include "core/base/error.h"
#include "core/target/table_shape.h"

namespace studio {

// What every database says when TargetTable::pickRows() could not write all its rows.
[[noreturn]] inline void failAsNotAllPicked(const TableShape& shape) {
    fail(ErrorKind::Environment, shape.table,
         Text::tr("Some rows could not be written: a trigger skipped them, or somebody changed them meanwhile."));
}

} // namespace studio
