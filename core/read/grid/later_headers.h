// Finds the headers below the first: the same again, as on each page of a report, or that of another table.
#pragma once

#include "core/base/text.h"
#include "core/read/reader.h"

namespace studio {

class LaterHeaders {
public:
    // Finds none.
    LaterHeaders() = default;
    LaterHeaders(std::span<const Record> header, size_t width);

    void noteGap() { m_followsGap = true; }
    // For each row below the header that is not empty, in order. True if it is a row of the header again.
    bool isRepeat(std::span<const Field> fields, qint64 line) {
        return !m_rows.empty() && (m_isWatchful || m_followsGap || mayStartHeader(fields.front().text())) &&
               examine(fields, line);
    }
    const StrayLines& found() const { return m_found; }

private:
    // Most rows are told apart by the length and the first byte of their first cell.
    bool mayStartHeader(std::string_view cell) const {
        const std::string_view text = trimmed(cell);
        const std::string& name = m_rows.front().front();
        return text.starts_with('\xEF') ||
               (text.size() == name.size() && (text.empty() || asciiLower(text.front()) == name.front()));
    }
    bool examine(std::span<const Field> fields, qint64 line);
    bool isHeaderRow(std::span<const Field> fields, size_t row) const;
    bool startsAnotherTable(std::span<const Field> fields) const;
    void learnColumns(std::span<const Field> fields);

    std::vector<std::vector<std::string>> m_rows; // trimmed and in lower case, up to the last cell that is filled
    size_t m_width = 0;

    size_t m_nextRow = 0; // of the header, while it is being repeated
    bool m_isWatchful = true;
    bool m_followsGap = false;
    bool m_isDoubleSpaced = true;
    int m_rowsLearnt = 0;
    std::vector<int> m_valueCounts; // by column, in those rows
    StrayLines m_found;
};

} // namespace studio
