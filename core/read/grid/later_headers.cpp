#include "core/read/grid/later_headers.h"

#include "core/read/detection/grid_sample.h"

#include <QRegularExpression>

namespace studio {

namespace {

constexpr int rowsThatShowTheColumns = 20;
constexpr std::string_view joinedFilesMark = "\xEF\xBB\xBF";

// Files that were joined end to end keep each one's byte order mark, which also hides a quote from the tokenizer.
std::string_view headerCellOf(const Field& field) {
    std::string_view text = field.text();
    if (text.starts_with(joinedFilesMark)) {
        text.remove_prefix(joinedFilesMark.size());
        if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front())
            text = text.substr(1, text.size() - 2);
    }
    return trimmed(text);
}

bool standsForNoValue(std::string_view text) {
    static const QRegularExpression placeholder(R"(\A(\W*|#?n/?a|n\.a\.|null|none|nil|tb[acd]|poa|unknown|x)\z)",
                                                QRegularExpression::CaseInsensitiveOption);
    return toQString(text).contains(placeholder);
}

} // namespace

LaterHeaders::LaterHeaders(std::span<const Record> header, size_t width) : m_width(width), m_valueCounts(width) {
    for (const Record& row : header) {
        std::vector<std::string> cells;
        for (const Field& field : row.fields)
            cells.push_back(QByteArray::fromStdString(std::string(headerCellOf(field))).toLower().toStdString());
        while (!cells.empty() && cells.back().empty())
            cells.pop_back();
        if (!cells.empty())
            m_rows.push_back(std::move(cells));
    }
    if (m_rows.empty())
        return;
    const QByteArray initial = QByteArray::fromStdString(m_rows.front().front()).left(1);
    for (const char byte : QByteArray(initial + initial.toUpper() + " \t\f" + joinedFilesMark.front()))
        m_mayStartHeader[uint8_t(byte)] = true;
    m_isWatchful = true;
}

bool LaterHeaders::examine(std::span<const Field> fields, qint64 line) {
    if (m_nextRow > 0 && !isHeaderRow(fields, m_nextRow))
        m_nextRow = 0;
    const bool isRepeat = m_nextRow > 0 || isHeaderRow(fields, 0);
    if (isRepeat) {
        m_found.repeatedHeaders += m_nextRow == 0 ? 1 : 0;
        m_nextRow = (m_nextRow + 1) % m_rows.size();
    } else if (m_found.secondHeaderLine == 0 && m_rowsLearnt > 0 && startsAnotherTable(fields)) {
        m_found.secondHeaderLine = line;
        m_found.secondHeader = RecordView{.fields = fields.first(m_width)}.texts();
    } else if (m_rowsLearnt < rowsThatShowTheColumns) {
        learnColumns(fields);
    }
    // The second table may have a title.
    m_followsGap = m_followsGap && isEmptyRow(fields.subspan(1));
    m_isWatchful = m_nextRow > 0 || m_rowsLearnt < rowsThatShowTheColumns;
    return isRepeat;
}

bool LaterHeaders::isHeaderRow(std::span<const Field> fields, size_t row) const {
    const std::vector<std::string>& cells = m_rows[row];
    return fields.size() >= cells.size() &&
           std::ranges::equal(fields.first(cells.size()), cells, equalsIgnoringAsciiCase, headerCellOf) &&
           isEmptyRow(fields.subspan(cells.size()));
}

// A full row of names, which shares some with the header, or stands apart and over columns of numbers or dates.
bool LaterHeaders::startsAnotherTable(std::span<const Field> fields) const {
    const bool standsApart = m_followsGap && !m_isDoubleSpaced;
    const std::vector<std::string>& names = m_rows.back();
    const bool startsAlike = !names.front().empty() && equalsIgnoringAsciiCase(headerCellOf(fields[0]), names.front());
    if ((!standsApart && !startsAlike) || fields.size() < m_width)
        return false;
    size_t shared = 0;
    bool namesValues = false;
    for (size_t column = 0; column < m_width; ++column) {
        const std::string_view cell = headerCellOf(fields[column]);
        if (cell.empty() || looksLikeValue(fields[column]))
            return false;
        shared += std::ranges::any_of(names, [&](auto& name) { return equalsIgnoringAsciiCase(cell, name); }) ? 1 : 0;
        namesValues = namesValues || (m_valueCounts[column] * 4 > m_rowsLearnt * 3 && !standsForNoValue(cell));
    }
    return namesValues || shared >= (standsApart ? 1 : 2);
}

void LaterHeaders::learnColumns(std::span<const Field> fields) {
    if (isEmptyRow(fields.subspan(1)) && m_followsGap)
        return;
    ++m_rowsLearnt;
    m_isDoubleSpaced = m_isDoubleSpaced && m_followsGap;
    for (size_t column = 0; column < std::min(fields.size(), m_width); ++column)
        m_valueCounts[column] += looksLikeValue(fields[column]) ? 1 : 0;
}

} // namespace studio
