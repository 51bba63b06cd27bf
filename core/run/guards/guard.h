// One check of one file of a load. It visits the staged changes that it cares for, and then says whether it trips.
#pragma once

#include "core/diff/staged_file.h"
#include "core/run/run_context.h"

namespace studio {

struct GuardedFile {
    const RunContext& context;
    const Load& load;
    const FilePlan& plan;
    const LoadFile& file;
    Stager* stager; // outside any transaction; null once the load's rows are written
    double limit;   // the value of the guard's setting
};

class Guard {
public:
    explicit Guard(const GuardedFile& guarded) : m_in(guarded) {}
    virtual ~Guard() = default;
    Q_DISABLE_COPY_MOVE(Guard)

    // Changes that no guard asks for are not read, so ask only if the counts leave the answer open.
    virtual bool visits(ChangeKind) const { return false; }
    // Gets some thousands at a time, in key order.
    virtual void visit(ChangeKind, std::span<const Change>) {}
    // Why the load must be held, with the numbers; empty if it need not be.
    virtual QString reason() = 0;

protected:
    const GuardedFile m_in;
};

struct GuardKind {
    QString id;             // stored with a held load
    bool hasSetting = true; // of that name
    bool hasLimit = true;   // its setting is a number in guardSettings(), or null for off
    std::unique_ptr<Guard> (*make)(const GuardedFile&) = nullptr;
};

template <class Kind>
std::unique_ptr<Guard> makeGuard(const GuardedFile& guarded) {
    return std::make_unique<Kind>(guarded);
}

// Each has a file of its own, and a place in the list in guards.cpp.
GuardKind doubtfulFileGuard();
GuardKind otherSheetGuard();
GuardKind deletedRowsGuard();
GuardKind newBadRowsGuard();
GuardKind unprotectedRowsGuard();
GuardKind blankedValuesGuard();
GuardKind lostKeysGuard();
GuardKind othersRowsGuard();
GuardKind missedTotalsGuard();
GuardKind findingsGuard();

// The most rows that stay within a percentage of the total. A few always do, however small the table.
qint64 mostRowsWithin(double percent, qint64 total);
// "41 of 200 rows (20.5%)"
QString shareOf(qint64 count, qint64 total);

} // namespace studio
