#pragma once

#include "core/run/run_context.h"
#include "core/target/stager.h"

namespace studio {

// For mode append: up to which line the table already has the rows of each piece. Each reason goes to the log.
QList<qint64> appendedLinesOf(Stager& stager, const Load& load, const FilePlan& plan, const LoadFile& file,
                              const std::function<void(const QString&)>& log);

} // namespace studio
