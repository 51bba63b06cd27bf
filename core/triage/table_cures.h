// The statements that would make an existing table fit an import.
#pragma once

#include "core/base/job.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"

namespace studio {

class Stager;

// What an existing table needs before a file can be loaded into it.
struct TableCure {
    enum class Kind { UniqueIndex, ColumnType, KeyPart };

    Kind kind;
    QStringList statements;
    QString effect; // what a person should know before they run

    bool operator==(const TableCure&) const = default;
};

// Null if the table is fit, or no statement would mend it. It only reads.
std::optional<TableCure> findTableCure(Stager& stager, const FilePlan& file);
// Runs a cure for one of the definition's files. Fails, changing nothing, unless it is still the one that is needed.
void applyTableCure(const Workspace& workspace, const Definition& definition, size_t entry, const TableCure& cure,
                    const Job& job);

// The statements that add a constant of the key to the table and its history table, as far as they lack it.
QStringList statementsToWidenKey(Stager& stager, const FilePlan& file);

} // namespace studio
