// Writes staged changes to their tables, in an order that constraints can accept.
#pragma once

#include "core/diff/spill_pile.h"
#include "core/diff/staged_file.h"
#include "core/run/apply/partial_writes.h"
#include "core/target/stager.h"

namespace studio {

// A change that is kept apart from its staged file, because something is wrong with it.
class FaultyChange {
public:
    // The pile must outlive it.
    FaultyChange(ChangeKind itsKind, const Change& change, QString itsReason, SpillPile& pile);
    // The views last until the pile or the buffer changes.
    Change change(ByteWriter& buffer) const;

    ChangeKind kind;
    qint64 rowNumber;
    QString reason;

private:
    const SpillPile* m_pile;
    SpillPile::Place m_place;
};

struct TableWork {
    TableShape shape;
    std::unique_ptr<TargetTable> table;
    QString stagedFile;
    bool deletes = true;
    bool replaces = false; // its deletes come first, and are the whole table unless it has `deleteRows`

    // Each of these is optional.
    std::function<void()> deleteRows; // in place of its deletes by key
    std::function<void()> prepare;    // once the earlier tables have their rows; it may name another staged file
    std::unique_ptr<PartialWrites> partialWrites;
    // If set, it sees each row before the first try to write it, as the table will.
    std::function<void(Write write, Values cells)> beforeWriting;

    std::unique_ptr<SpillPile> pile;
    std::vector<FaultyChange> refused;  // what the database would not take, even after all the rest
    std::vector<FaultyChange> hopeless; // while the writes go on: refusals that no other write can cure
};

// Asked whenever a table has more hopeless refusals, which it may take away. True stops the writes.
using StopAtRefusals = std::function<bool(size_t tableIndex)>;

// Adds and changes go in the order of the tables, and deletes in reverse. Fails if a delete is refused.
// If it was stopped, it returns how many changes it has not tried.
std::optional<qint64> writeChanges(Stager& stager, std::span<TableWork> tables, const QString& spillFolder,
                                   const Job& job, const StopAtRefusals& stops = {});

} // namespace studio
