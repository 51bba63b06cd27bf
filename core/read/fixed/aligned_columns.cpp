#include "core/read/fixed/aligned_columns.h"

#include "core/base/text.h"
#include "core/read/detection/grid_sample.h"
#include "core/read/fixed/fixed_reader.h"
#include "core/read/format_settings.h"
#include "core/read/headers.h"
#include "core/read/limits.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace studio {

namespace {

constexpr size_t alignedGlanceBytes = size_t(16) << 10;
constexpr size_t alignedSampleBytes = size_t(4) << 20;
constexpr size_t mostLinesAboveAlignedTable = 12;
// A later file's last column may be longer than any in the sample.
constexpr size_t roomAfterLastColumn = 200;

struct AlignedLine {
    std::u32string text;
    qint64 number = 0;
    bool isRule = false;

    bool isBlankAt(size_t place) const { return place >= text.size() || text[place] == ' ' || text[place] == 0; }
    QString part(size_t start, size_t end) const {
        start = std::min(start, text.size());
        return QString::fromUcs4(text.data() + start, qsizetype(std::min(end, text.size()) - start))
            .replace(QChar(0), ' ')
            .trimmed();
    }
    qsizetype wideGaps() const {
        static const QRegularExpression gap(R"(\S  )");
        return part(0, text.size()).count(gap);
    }
};

using AlignedLines = std::span<const AlignedLine>;

// Places that some line fills, between two that none does.
struct Stripe {
    size_t start = 0;
    size_t end = 0;
};

struct AlignedTable {
    QStringList names;
    std::vector<Stripe> columns;
    std::vector<AlignedLine> rows;
    qint64 skipRows = 0;
};

bool isAlignedValue(const QString& cell) {
    return looksLikeValue(Field(cell.toStdString()));
}

bool holdsInMost(AlignedLines rows, const std::function<bool(const AlignedLine&)>& holds) {
    return std::ranges::count_if(rows, holds) * 2 > std::ssize(rows);
}

std::vector<Stripe> stripesOf(const AlignedLine& head, AlignedLines rows) {
    std::vector<bool> isFilled;
    const auto add = [&](const AlignedLine& line) {
        isFilled.resize(std::max(isFilled.size(), line.text.size()));
        for (size_t place = 0; place < line.text.size(); ++place)
            isFilled[place] = isFilled[place] || !line.isBlankAt(place);
    };
    add(head);
    std::ranges::for_each(rows, add);
    std::vector<Stripe> stripes;
    for (size_t place = 0; place < isFilled.size(); ++place) {
        if (isFilled[place] && (place == 0 || !isFilled[place - 1]))
            stripes.push_back({place, place});
        if (isFilled[place])
            stripes.back().end = place + 1;
    }
    return stripes;
}

// One space that all lines share may as well stand between the words of a name and of its values.
bool areTwoColumns(Stripe left, Stripe right, const AlignedLine& head, AlignedLines rows) {
    if (head.part(right.start, right.end).isEmpty())
        return false;
    const auto hasWideGap = [&](const AlignedLine& line) {
        return line.isBlankAt(left.end - 1) || line.isBlankAt(right.start);
    };
    if (right.start - left.end > 1 || hasWideGap(head))
        return true;
    return holdsInMost(rows, [&](const AlignedLine& row) {
        const QString before = row.part(left.start, left.end);
        const QString after = row.part(right.start, right.end);
        return !before.isEmpty() && !after.isEmpty() &&
               (hasWideGap(row) || isAlignedValue(before) || isAlignedValue(after));
    });
}

// Padded fields line up too, but then a delimiter stands in nearly every line.
bool sharesADelimiter(const AlignedLine& head, AlignedLines rows) {
    return std::ranges::any_of(std::u32string_view(U",;\t|#~^*\"\x01\x1F"), [&](char32_t delimiter) {
        const auto hasIt = [&](const AlignedLine& line) { return line.text.find(delimiter) != line.text.npos; };
        return hasIt(head) && holdsInMost(rows, hasIt);
    });
}

std::optional<AlignedTable> alignedTableFrom(AlignedLines lines) {
    const AlignedLine& head = lines.front();
    if (head.isRule || sharesADelimiter(head, lines.subspan(1)))
        return std::nullopt;
    AlignedTable table{.skipRows = lines[lines[1].isRule ? 1 : 0].number};
    std::ranges::copy_if(lines.subspan(1), std::back_inserter(table.rows),
                         [&](const AlignedLine& line) { return !line.isRule && line.text != head.text; });
    const auto stripes = stripesOf(head, table.rows);
    if (std::ssize(stripes) > maxColumns || table.rows.empty())
        return std::nullopt;
    for (const Stripe stripe : stripes) {
        if (table.columns.empty() || areTwoColumns(table.columns.back(), stripe, head, table.rows))
            table.columns.push_back(stripe);
        else
            table.columns.back().end = stripe.end;
    }
    const auto fillsTwo = [&](const AlignedLine& row) {
        return std::ranges::count_if(table.columns,
                                     [&](Stripe one) { return !row.part(one.start, one.end).isEmpty(); }) > 1;
    };
    const auto isPadded = [](const AlignedLine& line) { return line.wideGaps() > 0; };
    if (table.columns.size() < 2 || !holdsInMost(table.rows, fillsTwo) ||
        (!isPadded(head) && !holdsInMost(table.rows, isPadded)))
        return std::nullopt;

    static const QRegularExpression period(R"(\A(19|20)\d\d(-\d\d)?\z)");
    for (const Stripe column : table.columns)
        table.names << head.part(column.start, column.end);
    if (std::ranges::any_of(table.names,
                            [](const QString& name) { return isAlignedValue(name) && !name.contains(period); })) {
        table.names.fill({});
        table.skipRows = head.number - 1;
    }
    for (qsizetype index = 0; index < table.names.size(); ++index)
        table.names[index] = table.names[index].isEmpty() ? positionalHeader(index) : table.names[index];
    return table;
}

// A title hides some of the gaps below it, so a later line is the header if it has more columns, or names values.
std::optional<AlignedTable> findAlignedTable(AlignedLines lines) {
    std::optional<AlignedTable> best;
    size_t bestStart = 0;
    for (size_t start = 0; start + 1 < lines.size() && start < mostLinesAboveAlignedTable; ++start) {
        const bool followsGap = start > 0 && lines[start].number > lines[start - 1].number + 1;
        if (best && !followsGap && lines[start].wideGaps() <= lines[bestStart].wideGaps())
            continue;
        auto table = alignedTableFrom(lines.subspan(start));
        const bool isNamed = table && table->skipRows >= lines[start].number;
        const bool outweighsTitle = table && (start == 0 || (isNamed && (followsGap || table->rows.size() > start)));
        const auto holdsAValue = [&](Stripe column) {
            return isAlignedValue(table->rows.front().part(column.start, column.end));
        };
        const bool isSureHeader = isNamed && lines[start].wideGaps() > lines[bestStart].wideGaps() &&
                                  (lines[start + 1].isRule || std::ranges::any_of(table->columns, holdsAValue));
        if (outweighsTitle && (!best || isSureHeader || table->columns.size() > best->columns.size())) {
            best = std::move(table);
            bestStart = start;
        }
    }
    return best;
}

// Each gap goes to the column whose values grow into it.
QJsonArray fieldsOfAlignedTable(const AlignedTable& table) {
    const auto growsLeft = [&](Stripe column) {
        const auto endsAtTheEdge = [&](const AlignedLine& row) {
            return !row.isBlankAt(column.end - 1) || row.part(column.start, column.end).isEmpty();
        };
        const auto isIndented = [&](const AlignedLine& row) {
            return !row.isBlankAt(column.end - 1) && row.isBlankAt(column.start);
        };
        return std::ranges::all_of(table.rows, endsAtTheEdge) && std::ranges::any_of(table.rows, isIndented);
    };
    QJsonArray fields;
    size_t start = 0;
    for (size_t index = 0; index < table.columns.size(); ++index) {
        const Stripe column = table.columns[index];
        size_t end = column.end + roomAfterLastColumn;
        if (index + 1 < table.columns.size()) {
            const Stripe next = table.columns[index + 1];
            end = !growsLeft(next) ? next.start : growsLeft(column) ? column.end : (column.end + next.start) / 2;
        }
        fields << QJsonObject{
            {"name", table.names[qsizetype(index)]}, {"start", qint64(start + 1)}, {"width", qint64(end - start)}};
        start = end;
    }
    return fields;
}

// The lines that hold text. Unless the settings are a definition's, comments and closing words are added to them.
std::vector<AlignedLine> alignedLinesOf(const QByteArray& text, bool isWhole, bool hasDefinition, QJsonObject& format) {
    static const QRegularExpression comment(R"((?m)^#( [^ ]|#|\r?$))");
    static const QRegularExpression otherHash(R"((?m)^#(?! [^ ]|#|\r?$))");
    if (const QString all = QString::fromUtf8(text);
        !hasDefinition && !format.contains("comment") && all.contains(comment) && !all.contains(otherHash))
        format["comment"] = "#";
    const std::string prefix = format.value("comment").toString().toStdString();
    std::vector<AlignedLine> lines;
    LineSource source(std::make_shared<MemorySource>(text), {}, defaultChunkSize);
    for (std::optional<std::string_view> line; (line = source.next()) && (isWhole || source.hasLineEnded());) {
        line->remove_prefix(line->starts_with('\f') ? 1 : 0);
        if (!trimmed(*line).empty() && (prefix.empty() || !line->starts_with(prefix)))
            lines.push_back({toQString(*line).toStdU32String(), source.number(), isRuleLine(*line)});
    }
    if (!isWhole || lines.size() < 3)
        return lines;
    const AlignedLine& last = lines.back();
    const qint64 lastNumber = last.number;
    if (!hasDefinition && !format.contains("skipFooter") && last.wideGaps() == 0 &&
        last.part(0, last.text.size()).contains(' ') && lastNumber > lines[lines.size() - 2].number + 1)
        format["skipFooter"] = 1;
    std::erase_if(
        lines, [&](const AlignedLine& line) { return line.number > lastNumber - format.value("skipFooter").toInt(); });
    return lines;
}

} // namespace

std::optional<QJsonObject> detectAlignedColumns(const FileContent& content, const OpenRequest& request) {
    for (const char* key :
         {"type", "delimiter", "quote", "escape", "header", "headerRows", "skipRows", "padShortRows"}) {
        if (request.format.contains(key))
            return std::nullopt;
    }
    if (request.hasDefinition && request.wantedHeaders.isEmpty())
        return std::nullopt;
    // Most files are ruled out by their start.
    for (const size_t size : {alignedGlanceBytes, alignedSampleBytes}) {
        const QByteArray text = content.text(encodingOf(request.format))->readUpTo(size);
        const bool isWhole = size_t(text.size()) < size;
        QJsonObject format = request.format;
        const auto table = text.contains("  ")
                               ? findAlignedTable(alignedLinesOf(text, isWhole, request.hasDefinition, format))
                               : std::nullopt;
        if (!table || countWanted(table->names, request.wantedHeaders) < request.wantedHeaders.size())
            break;
        if (!isWhole && (size == alignedGlanceBytes || request.hasDefinition))
            continue;
        format["type"] = "fixed";
        format["fields"] = fieldsOfAlignedTable(*table);
        format["skipRows"] = table->skipRows;
        return format;
    }
    return std::nullopt;
}

} // namespace studio
