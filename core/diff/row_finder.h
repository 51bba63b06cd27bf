// Asks a table for its rows by key, many at a time, since each question to a server is a round trip.
#pragma once

#include "core/diff/staged_file.h"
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

    RowFinder(TableRows& table, bool whole, Answer answer)
        : m_table(table), m_whole(whole), m_answer(std::move(answer)) {}

    void ask(const Change& change);
    // Answers all that is still open.
    void flush();

private:
    TableRows& m_table;
    bool m_whole;
    Answer m_answer;
    ByteWriter m_questions;
    size_t m_count = 0;
};

} // namespace studio
