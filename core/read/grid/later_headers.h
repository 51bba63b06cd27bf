// Finds the headers below the first: the same again, as on each page of a report, or that of another table.
#pragma once

#include "core/base/text.h"
#include "core/read/reader.h"

#include <array>

namespace studio {

class LaterHeaders {
public:
    // Finds none.
    LaterHeaders() = default;
    LaterHeaders(std::span<const Record> header, size_t width);

    void noteGap() { m_followsGap = true; }
    // For each row below the header that is not empty, in order. True if it is a row of the header again.
    bool isRepeat(std::span<const Field> fields, qint64 line) {
        // Most rows are told apart by their first byte.
        const std::string_view first = fields.front().text();
        if (!m_isWatchful && !m_followsGap && !first.empty() && !m_mayStartHeader[uint8_t(first.front())])
            return false;
        return !m_rows.empty() && examine(fields, line);
    }
    const StrayLines& found() const { return m_found; }

private:
    bool examine(std::span<const Field> fields, qint64 line);
    bool isHeaderRow(std::span<const Field> fields, size_t row) const;
    bool startsAnotherTable(std::span<const Field> fields) const;
    void learnColumns(std::span<const Field> fields);

    std::vector<std::vector<std::string>> m_rows; // trimmed and in lower case, up to the last cell that is filled
    size_t m_width = 0;
    std::array<bool, 256> m_mayStartHeader{};
    size_t m_nextRow = 0; // of the header, while it is being repeated
    bool m_isWatchful = false;
    bool m_followsGap = false;
    bool m_isDoubleSpaced = true;
    int m_rowsLearnt = 0;
    std::vector<int> m_valueCounts; // by column, in those rows
    StrayLines m_found;
};

} // namespace studio
