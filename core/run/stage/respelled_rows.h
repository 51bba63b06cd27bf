#pragma once

#include "core/run/stage/scan.h"
#include "core/target/stager.h"

namespace studio {

// Gives a scan's rows the spellings that the table will give back, so that their keys and values can be compared with
// its own. A value that the table cannot read makes a bad row.
void respellRows(Scan& scan, const FilePlan& file, TargetTable& table, const QString& spillFolder, const Job& job);

} // namespace studio
