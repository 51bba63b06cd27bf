// What a load did with one table.
#pragma once

#include "core/definition/definition.h"
#include "core/read/source_kind.h"

namespace studio {

struct LoadCounts {
    qint64 read = 0;
    qint64 added = 0;
    qint64 changed = 0;
    qint64 unchanged = 0;
    qint64 bad = 0;
    qint64 filtered = 0;
    qint64 deleted = 0;
    qint64 warned = 0;

    QJsonObject toJson() const;
    LoadCounts& operator+=(const LoadCounts& other);
    bool operator==(const LoadCounts&) const = default;
};

// What a load did with one of the definition's files that has a table.
struct LoadFile {
    QString path; // the file that was read; what a pre-processor made is removed after the load
    QString hash;
    QString table;
    QString tableIdentity;
    Mode mode = Mode::Sync;
    bool restatesAPart = false;
    QStringList headers;
    QStringList unmappedHeaders;
    QString delimiter; // empty unless the file is delimited text
    QString encoding;
    LoadCounts counts;
    bool deletes = true; // if false, any deletes in the staged file do not count
    SourceKind kind;

    qint64 tableRows = 0;     // in scope, before the load
    qint64 coveredRows = 0;   // of those, the ones in the part that the file restates
    qint64 scopeDrift = 0;    // rows that it changes into the scope, less those that it writes outside
    qint64 newBad = 0;        // of the bad rows
    qint64 lostKeys = 0;      // of the new bad rows
    qint64 newlyRefused = 0;  // likewise: those that proved bad only as they were written
    QStringList missedTotals; // a sentence for each control total that is missing or differs
    QJsonObject measures;     // what later loads learn from it; see core/findings
    // The guards that have held the load for this file. Null if none has, or if version 0.1 stored it.
    std::optional<QStringList> heldBy;

    qint64 idBefore = 0; // the table's highest before the rows were appended, and after
    qint64 lastId = 0;
    bool tableExisted = false;
    QStringList creates; // the statements that make the tables and columns which were missing when it was staged
    QString constants;   // those of its key, as JSON; empty if the whole table is its own
    QString token;       // the table's, when the load was staged
    QString nextToken;   // the table's, once it is applied
    QString fingerprint; // with nextToken and parents, it seals the load's baseline
    QString parents;     // a digest of the rows that its references can name
    int generation = 0;  // goes up when the staged file is rewritten, so that a crash leaves the earlier one whole

    ModePolicy policy() const { return ModePolicy(mode, restatesAPart); }
    // In scope, once the load is applied.
    qint64 rowsAfter() const { return tableRows + counts.added - counts.deleted + scopeDrift; }
    QString baselineSeal() const { return fingerprint + nextToken + parents; }
    // What the guards take shares of.
    qint64 guardedRows() const { return restatesAPart ? coveredRows : tableRows; }

    QJsonObject toStored() const;
    static LoadFile fromStored(const QJsonObject& json);
};

} // namespace studio
