#include "core/read/csv/csv_detection.h"

#include "core/base/text.h"
#include "core/read/csv/comment_detection.h"
#include "core/read/csv/leftovers.h"
#include "core/read/format_settings.h"

#include <QRegularExpression>

namespace studio {
namespace {

constexpr size_t sampleBytes = size_t(512) << 10;
constexpr size_t sampleRows = 300;
constexpr size_t sampleChunk = size_t(16) << 10;
// The first of two that fit equally well is taken.
constexpr std::array<std::string_view, 4> commonDelimiters{",", ";", "\t", "|"};
constexpr std::array<std::string_view, 10> rareDelimiters{", ", "||", "#", "~", "^", "*", "\x1F", "\x01", ":", " "};

struct Trial {
    CsvReading reading;
    size_t width = 0;
    double evenness = 0; // the share of rows that fit the header; 0 for one column
    double score = 0;
    bool hasCleanHeader = false; // no cell of it holds another delimiter

    bool beats(const Trial& other) const {
        return std::pair(reading.table.headersFound, score) > std::pair(other.reading.table.headersFound, other.score);
    }
};

GridSample sampleUnder(const QByteArray& text, CsvDialect dialect, bool mayHaveTitle) {
    GridSample sample;
    for (int retries = mayHaveTitle ? 3 : 0;; --retries) {
        CsvReader reader(std::make_shared<MemorySource>(text), {}, dialect, sampleChunk);
        const auto read = attempt([&] { sample.readFrom(reader, sampleRows); });
        // The sample may end inside a quote, and the rows before it are enough. But a title may open one too.
        if (read || retries == 0 || sample.usualWidth() > 1)
            return sample;
        sample.rows.clear();
        dialect.skipLines = read.error().properties["line"].toLongLong();
    }
}

Trial tryDialect(const QByteArray& text, const CsvDialect& dialect, const OpenRequest& request) {
    const GridSample sample = sampleUnder(text, dialect, !request.format.contains("skipRows"));
    Trial trial{{dialect, detectLayout(sample, request)}};
    if (sample.rows.empty())
        return trial;
    const auto table = std::span(sample.rows).subspan(trial.reading.table.firstRow);
    const SampledRow& header = table.front();
    trial.width = header.extent;
    if (trial.width < 2)
        return trial;
    double fitting = 0;
    double leftovers = 0;
    for (const SampledRow& row : table) {
        const bool fits = row.record.fields.size() >= header.extent && row.extent <= header.record.fields.size();
        if (row.record.shapeFault == Fault::None)
            fitting += fits && !tearsQuotesApart(row.record) ? 1 : row.extent > 1 ? 0.3 : 0;
        leftovers += shareOfLeftovers(row.record);
    }
    trial.evenness = fitting / double(sample.rows.size());
    // A row that is split wrongly holds no plain numbers, and so passes for a header.
    const double doubt = std::max(shareOfLeftovers(header.record), shareOfUnusedSeparators(header.record));
    const bool hasHeader = trial.reading.table.layout.headerRows > 0 && doubt < 0.5;
    trial.hasCleanHeader = hasHeader && doubt == 0;
    trial.score = trial.evenness * (hasHeader ? 1 : 0.7) * (1 - 0.5 * doubt) *
                      (1 - 0.05 * leftovers / double(table.size())) *
                      (header.filled * 3 >= header.extent * 2 ? 1 : 0.9) +
                  double(trial.width) * 1e-6;
    return trial;
}

// The best quote and escape for one delimiter. A load never changes them unless its headers depend on it.
Trial tryDelimiter(const QByteArray& text, CsvDialect dialect, const OpenRequest& request) {
    Trial best = tryDialect(text, dialect, request);
    const auto consider = [&](const CsvDialect& other) {
        Trial trial = tryDialect(text, other, request);
        const bool findsMore = trial.reading.table.headersFound > best.reading.table.headersFound;
        if (findsMore || (!request.hasDefinition && trial.beats(best)))
            best = std::move(trial);
    };
    const QByteArray delimiter = QByteArray::fromStdString(dialect.delimiter);
    const bool hasEscapes = text.contains("\\\"") || text.contains("\\'") || text.contains('\\' + delimiter);
    for (const char quote : {'"', '\''}) {
        if (!request.format.contains("quote") && quote == '\'') {
            if (!text.contains('\'' + delimiter) && !text.contains(delimiter + '\'') &&
                !text.contains(delimiter + " '"))
                break;
            dialect.quote = quote;
            consider(dialect);
        }
        if (!request.format.contains("escape") && hasEscapes)
            consider({dialect.delimiter, dialect.quote, '\\', dialect.skipLines, dialect.comment});
    }
    return best;
}

// Values seldom hold # or ~, and hardly as many in each row from the first on. Commas inside them may be just as even.
bool splitsEveryRow(const Trial& trial, const Trial& bestCommon) {
    const std::string& delimiter = trial.reading.dialect.delimiter;
    return delimiter.size() == 1 && delimiter != " " && delimiter != ":" && trial.reading.table.firstRow == 0 &&
           trial.evenness >= std::max(0.9, bestCommon.evenness) &&
           (trial.width > bestCommon.width || bestCommon.reading.table.firstRow > 0);
}

// Spaces and colons split ordinary text too, so they need stronger signs.
bool isCredible(const Trial& trial, const Trial& bestCommon) {
    if (trial.reading.table.headersFound != bestCommon.reading.table.headersFound)
        return true;
    const std::string& delimiter = trial.reading.dialect.delimiter;
    // Values are trimmed anyway, so this one helps only if a bare comma is text, under the same header.
    if (delimiter == ", ")
        return trial.evenness >= 0.95 && trial.evenness > bestCommon.evenness + 0.05 &&
               trial.reading.table.firstRow == 0 && trial.hasCleanHeader;
    if (delimiter == "||")
        return trial.score > bestCommon.score + 0.01;
    const bool splitsText = delimiter == " " || delimiter == ":";
    return bestCommon.evenness < 0.5 && trial.evenness >= 0.75 &&
           (trial.width >= 3 || trial.reading.table.firstRow == 0) &&
           (!splitsText || (trial.width >= 3 && trial.reading.table.layout.headerRows > 0));
}

// A name above 1,5 and 2,25 is one column, not a title above two.
bool isColumnOfCommaNumbers(const QByteArray& text) {
    static const QRegularExpression shape(R"(\A[^,;\t|\r\n\d]+([\r\n]+-?[\d.]+(,\d+)?)+[\r\n]*\z)");
    return QString::fromUtf8(text.left(text.lastIndexOf('\n', std::min<qsizetype>(text.size() - 1, 2000)) + 1))
               .contains(shape) &&
           text.contains(',');
}

Trial chooseDelimiter(const QByteArray& text, CsvDialect dialect, const OpenRequest& request) {
    std::vector<Trial> trials;
    const auto add = [&](std::string_view delimiter) {
        dialect.delimiter = delimiter;
        const bool isPossible = trials.empty() || viewOf(text).find(delimiter) != std::string_view::npos;
        if (isPossible)
            trials.push_back(tryDelimiter(text, dialect, request));
        return isPossible;
    };
    const auto bestTrial = [&] { return *std::ranges::min_element(trials, std::mem_fn(&Trial::beats)); };
    std::ranges::for_each(commonDelimiters, add);
    const Trial bestCommon = bestTrial();
    const bool isSettled = bestCommon.evenness > 0.9 && bestCommon.reading.table.headersFound > 0;
    for (const std::string_view delimiter : rareDelimiters) {
        if (isSettled || !add(delimiter))
            continue;
        if (splitsEveryRow(trials.back(), bestCommon))
            trials.back().score += 1;
        else if (!isCredible(trials.back(), bestCommon))
            trials.pop_back();
    }
    Trial best = bestTrial();
    const std::string chosen = best.reading.dialect.delimiter;
    for (const Trial& other : trials) {
        const std::string& delimiter = other.reading.dialect.delimiter;
        if (best.reading.table.headersFound == 0 && delimiter.front() != chosen.front() && other.width > 1 &&
            other.evenness >= best.evenness)
            best.reading.table.notes << Text::tr("Both %1 and %2 fit as the delimiter, and the first is used. If that "
                                                 "is wrong, set \"delimiter\".")
                                            .arg(quoted(toQString(chosen)), quoted(toQString(delimiter)));
    }
    return best;
}

} // namespace

CsvReading detectCsv(const FileContent& content, const CsvDialect& given, const OpenRequest& request) {
    const QString encoding = encodingOf(request.format);
    QByteArray text = content.text(encoding)->readUpTo(sampleBytes);
    if (const qsizetype end = text.lastIndexOf('\n'); size_t(text.size()) == sampleBytes && end > 0)
        text.truncate(end);

    CsvDialect dialect = given;
    bool knowsDelimiter = request.format.contains("delimiter");
    static const QRegularExpression sepLine(R"re(\A"?sep=([^\r\n"])"?[,;\t ]*[\r\n])re",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const auto named = sepLine.match(QString::fromUtf8(text.left(4096))); named.hasMatch()) {
        dialect.skipLines = std::max<qint64>(dialect.skipLines, 1);
        if (!std::exchange(knowsDelimiter, true))
            dialect.delimiter = named.captured(1).toStdString();
    }
    const bool isOneColumn = !knowsDelimiter && !request.hasDefinition && isColumnOfCommaNumbers(text);
    if (isOneColumn)
        dialect.delimiter = ";";
    const auto readingUnder = [&](const std::string& comment) {
        dialect.comment = comment;
        return (knowsDelimiter || isOneColumn ? tryDelimiter : chooseDelimiter)(text, dialect, request).reading;
    };
    auto commented =
        request.hasDefinition || request.format.contains("comment") ? std::nullopt : detectComments(text, readingUnder);
    CsvReading reading = commented ? std::move(*commented) : readingUnder(given.comment);
    if (isOneColumn)
        reading.table.notes << Text::tr("The commas are read as decimal separators. If they stand between fields, "
                                        "set \"delimiter\".");
    reading.dialect.skipLines = reading.table.layout.skipRows =
        std::max(dialect.skipLines, reading.table.layout.skipRows);

    CsvReader rows(content.text(encoding), content.path(), reading.dialect);
    GridSample table;
    reading.table.firstRow = 0;
    detectFooter(table, rows, request, reading.table);
    return reading;
}

} // namespace studio
