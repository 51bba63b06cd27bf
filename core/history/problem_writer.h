// Records a file's bad and warn rows, and tells the new ones from those that an earlier load knew.
#pragma once

#include "core/diff/evaluated_row.h"
#include "core/history/history.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace studio {

// By the hash of a source row, and by faultIdentity().
using FirstLoads = boost::unordered_flat_map<qint64, qint64>;

class ProblemWriter {
public:
    // It adds to the file's counts. The status field of a delta takes no part in knowing a row again.
    ProblemWriter(History& history, Load& load, int fileIndex, const QString& statusHeader);

    // A bad row, or a good one with warnings. Entries of one row must follow each other.
    void add(const EvaluatedRow& row);
    void finish() { m_sink->flush(); }

private:
    struct Table {
        FirstLoads firstLoadOf;
        qint64 lastRowNumber = -1;
    };

    qint64 describeSource(std::string_view source);

    const Load& m_load;
    LoadFile& m_file;
    QString m_statusHeader;
    Table m_bad;
    Table m_warn;
    std::unique_ptr<ProblemSink> m_sink;

    std::vector<std::string> m_jsonNames;
    std::vector<uint64_t> m_nameHashes;
    std::vector<Value> m_fields;
    qsizetype m_piece = -1;
    std::string m_pieceFile;
    std::string m_data;
};

// Rows that the database refused count only if the generation that found them became the load's own.
// This removes the others, and the warnings of the rows that did turn out bad.
void settleRefusedRows(History& history, const Load& load);
// How many of the rows refused in the file's latest generation had been warned of.
qint64 countRefusedWarnRows(History& history, const Load& load, int fileIndex);

} // namespace studio
