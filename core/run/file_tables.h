#pragma once

#include "core/target/stager.h"

namespace studio {

// Opens the tables that a file's load writes. It fails, before any row is read, on one that the load could not use.

struct FileTables {
    std::unique_ptr<TargetTable> rows;
    std::unique_ptr<TargetTable> versions; // null without a history

    // The statements that would create what is missing.
    QStringList completion() const { return rows->completion() + (versions ? versions->completion() : QStringList()); }
};

FileTables openTablesOf(Stager& stager, const Definition& definition, const FilePlan& file);

} // namespace studio
