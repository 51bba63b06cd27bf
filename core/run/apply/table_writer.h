// Writes staged changes to their tables, in an order that constraints can accept.
#pragma once

#include "core/diff/staged_file.h"
#include "core/target/stager.h"

namespace studio {

struct RefusedChange {
    ChangeKind kind;
    std::string bytes;
    QString reason;

    Change change() const;
};

struct TableWork {
    TableShape shape;
    std::unique_ptr<TargetTable> table;
    QString stagedFile;
    bool deletes = true;
    bool replaces = false;              // its deletes are the whole table
    std::vector<RefusedChange> refused; // what the database would not take, even after all the rest
};

// Adds and changes go in the order of the tables, and deletes in reverse. Fails if a delete is refused.
void writeChanges(std::span<TableWork> tables, const Job& job);

} // namespace studio
