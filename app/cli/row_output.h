// How a command gives rows: as a table, as JSON or in a file.
#pragma once

#include "app/cli/command.h"
#include "core/query/found_rows.h"
#include "core/write/sink.h"

namespace studio::cli {

// --rows, --output and --write-mode.
QList<QCommandLineOption> rowOutputOptions();
WriteMode writeModeOf(const Invocation& call);
// To --output. The answer is `json` with the path and the number of rows.
Exit exportRows(const Invocation& call, const FoundRows& found, WriteMode mode, QJsonObject json = {},
                bool isAsSupplied = false);
void printRows(const Invocation& call, const FoundRows& found);
// ,"name":{…}
void appendObject(std::string& json, const char* name, const QStringList& names, Values values);

} // namespace studio::cli
