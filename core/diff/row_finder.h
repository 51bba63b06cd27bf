// Asks a table for its rows by key, many at a time, since each question to a server is a round trip.
#pragma once

#include "core/diff/change_batch.h"
#include "core/diff/spill_pile.h"
#include "core/diff/table_rows.h"

namespace studio {

struct StoredRow {
    std::string_view values; // empty if the table has no such key
    bool isInScope = false;
};

class RowFinder {
public:
    // Called in the order of the questions.
    using Answer = std::function<void(const Change& asked, const StoredRow& stored)>;

    RowFinder(TableRows& table, bool whole, const QString& spillFolder, Answer answer);
    ~RowFinder() = default;
    Q_DISABLE_COPY_MOVE(RowFinder)

    void ask(const Change& change) { m_questions.add(change); }
    // Answers all that is still open.
    void flush() { m_questions.flush(); }

private:
    void find(std::span<const Change> asked);

    TableRows& m_table;
    bool m_whole;
    Answer m_answer;
    ChangeBatch m_questions;
    SpillPile m_found; // short questions can have huge answers
};

} // namespace studio
