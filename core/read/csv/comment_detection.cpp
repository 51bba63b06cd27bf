#include "core/read/csv/comment_detection.h"

#include "core/base/text.h"
#include "core/read/detection/grid_sample.h"

namespace studio {

namespace {

// "# " leaves a key such as #12 alone.
constexpr std::array<std::string_view, 4> commentPrefixes{"#", "# ", "//", "%"};

struct CommentedText {
    std::vector<std::pair<std::string, qint64>> comments; // each with its line
    GridSample table;
};

CommentedText readWithComments(const QByteArray& text, const CsvDialect& dialect) {
    CommentedText read;
    CsvReader reader(std::make_shared<MemorySource>(text), {}, dialect);
    reader.onComment = [&](std::string_view comment, qint64 line) { read.comments.emplace_back(comment, line); };
    // The sample may end inside a quote.
    std::ignore = attempt([&] { read.table.readFrom(reader, size_t(text.size())); });
    return read;
}

bool fillsARow(const std::string& line, CsvDialect dialect, size_t width) {
    dialect.comment.clear();
    dialect.skipLines = 0;
    CsvReader reader(std::make_shared<MemorySource>(QByteArray::fromStdString(line)), {}, dialect, line.size() + 1);
    const auto row = attempt([&] { return reader.read(); }).value_or(std::nullopt);
    return row && row->fields.size() == width && (width == 1 || !isEmptyRow(row->fields.subspan(1)));
}

// The last line that is skipped as a comment; null unless all are comments beyond doubt.
std::optional<qint64> lastSureComment(const QByteArray& text, const CsvReading& reading) {
    CsvDialect dialect = reading.dialect;
    const auto [comments, table] = readWithComments(text, dialect);
    if (table.rows.size() <= reading.table.firstRow || dialect.delimiter.front() == dialect.comment.front())
        return std::nullopt;
    const SampledRow& top = table.rows[reading.table.firstRow];
    const size_t width = table.usualWidth(reading.table.firstRow);
    const bool hasHeader = reading.table.layout.headerRows > 0;
    bool isAnySure = false;
    for (const auto& [comment, line] : comments) {
        const size_t start = comment.find_first_not_of(dialect.comment.front());
        const bool isWorded = start == comment.npos || comment[start] == ' ';
        const bool isAbove = line < top.record.line;
        if (fillsARow(comment, dialect, width)) {
            const bool mayBeHeader = line + 1 == top.record.line && width > 1 && (!hasHeader || comments.size() == 1);
            if (!isWorded || mayBeHeader)
                return std::nullopt;
            isAnySure = isAnySure || isAbove;
        } else {
            // #12,Ann may be a row that lacks a field.
            isAnySure = isAnySure || isAbove || isWorded || comment.find(dialect.delimiter) == comment.npos;
        }
    }
    return isAnySure ? std::optional(comments.back().second) : std::nullopt;
}

} // namespace

std::optional<CsvReading> detectComments(const QByteArray& text,
                                         const std::function<CsvReading(const std::string& comment)>& readingUnder) {
    const std::string_view all = viewOf(text);
    for (const std::string_view view : commentPrefixes) {
        const std::string prefix(view);
        if (!all.starts_with(prefix) && all.find('\n' + prefix) == all.npos && all.find('\r' + prefix) == all.npos)
            continue;
        CsvReading reading = readingUnder(prefix);
        const auto last = lastSureComment(text, reading);
        if (!last)
            continue;
        if (*last > reading.table.layout.skipRows)
            reading.table.notes << Text::tr("Lines that start with %1, such as line %2, are skipped as comments. If "
                                            "they are rows, set \"comment\" to \"\".")
                                       .arg(quoted(toQString(prefix)), QString::number(*last));
        return reading;
    }
    return std::nullopt;
}

} // namespace studio
