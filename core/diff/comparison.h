// Compares a file's evaluated rows with a table, key by key, and stages what differs.
#pragma once

#include "core/base/job.h"
#include "core/diff/baseline.h"
#include "core/diff/classifier.h"
#include "core/diff/coverage.h"
#include "core/diff/evaluated_row.h"
#include "core/diff/labels.h"
#include "core/diff/scope_forecast.h"
#include "core/diff/staged_file.h"
#include "core/diff/table_rows.h"
#include "core/read/piece.h"

namespace studio {

// Asked about each row that would be changed.
using ChangeTests = std::function<TestedChange(const Change&)>;

struct Comparison {
    const FilePlan& file;
    TableRows& table;
    const Baseline& baseline; // the table's keys, with the claims of the records that were skipped
    bool deletes = true;
    bool keepsSource = true;
    Pieces pieces;
    QList<qint64> appendedLines; // by piece: the table already has its good rows up to this line
    QDateTime loadTime;
    qint64 load = 0;
    Labeller& labeller;
    Coverage* coverage = nullptr; // null unless the file restates a part. Its good rows widen it
    // If set, it gets the key of each row of the file that is not bad, and of each row that really goes.
    std::function<void(std::string_view key)> onCovered;
    ScopeForecast scopeForecast; // null without a scope
    ChangeTests changeTests;     // null without any
    QString spillFolder;

    StagedWriter& staged;
    BaselineWriter& nextBaseline;
    RowSorter& problems; // gets the bad and the warned rows

    Classifier classifier() const { return {file.policy(), loadTime, load}; }
};

struct ComparisonCounts {
    qint64 unchanged = 0; // besides the records that were skipped
    qint64 filtered = 0;
    qint64 scopeDrift = 0;  // see LoadFile
    qint64 coveredRows = 0; // of the table, if a file with a key restates a part
    KeysInDoubt doubts;     // the next baseline is wrong about these keys
};

// `rows` is sorted by key, and `rowCount` long. The rows that a file without a key replaces are left to the caller.
ComparisonCounts compare(const Comparison& comparison, SortedCursor& rows, qint64 rowCount, const Job& job);

// Stages the delete of every row, or of those that are covered.
void stageReplacedRows(TableRows& table, Coverage* coverage, const std::function<void(const Change&)>& stage);

// The table's keys, with no record known.
Baseline baselineOfTable(TableRows& table, const FilePlan& file, const QString& spillFolder, const Job& job);
// Forgets each skipped record whose key an evaluated row claims too. If there was one, the file must be read again.
bool forgetContestedRecords(Baseline& baseline, SortedCursor& rows);

} // namespace studio
