#include "core/read/detection/layout_detection.h"

#include "core/base/text.h"
#include "core/read/headers.h"

#include <QRegularExpression>

namespace studio {
namespace {

using SampledRows = std::span<const SampledRow>;

constexpr size_t rowsLookedAhead = 30;

SampledRows rowsBelow(const GridSample& sample, size_t row) {
    const SampledRows below = SampledRows(sample.rows).subspan(std::min(row + 1, sample.rows.size()));
    return below.first(std::min(below.size(), rowsLookedAhead));
}

QStringList headersAt(const GridSample& sample, size_t first, int height) {
    std::vector<Record> header;
    for (const SampledRow& row : SampledRows(sample.rows).subspan(first)) {
        if (row.ordinal >= sample.rows[first].ordinal + size_t(height))
            break;
        header.push_back(row.record);
    }
    return joinedHeaders(header);
}

bool holdsValues(SampledRows rows, size_t column) {
    const auto values =
        std::ranges::count_if(rows, [&](const SampledRow& row) { return looksLikeValue(row.record.field(column)); });
    const auto filled = std::ranges::count_if(rows, [&](const SampledRow& row) { return !row.cell(column).isEmpty(); });
    return values * 2 > filled;
}

// The columns where this row has a name and the rows below have values.
size_t countLabelledValues(const GridSample& sample, size_t index) {
    const SampledRow& row = sample.rows[index];
    size_t count = 0;
    for (size_t column = 0; column < row.extent; ++column) {
        if (!row.cell(column).isEmpty() && !looksLikeValue(row.record.field(column)) &&
            holdsValues(rowsBelow(sample, index), column))
            ++count;
    }
    return count;
}

// Such as "Supplier:,Acme", a comment, scattered words, or a block that ends above a fuller row of names.
bool isPreamble(const GridSample& sample, size_t index) {
    const SampledRow& row = sample.rows[index];
    const SampledRows below = rowsBelow(sample, index);
    const auto isFullerHeader = [&](const SampledRow& other) { return other.isAllText() && other.filled > row.filled; };
    if (below.empty())
        return false;
    if (row.filled == 2 && row.cell(row.extent - 2).endsWith(':') && !row.cell(row.extent - 1).endsWith(':'))
        return true;
    if (row.cell(0).startsWith("# ") && below.front().isAllText() && countLabelledValues(sample, index + 1) > 0)
        return true;
    for (size_t ahead = 0; row.filled < row.extent && ahead < below.size() && below[ahead].isAllText(); ++ahead) {
        if ((ahead > 0 || row.filled * 2 <= row.extent) && isFullerHeader(below[ahead]) &&
            countLabelledValues(sample, index + 1 + ahead) >= 2)
            return true;
    }
    const auto nextBlock = std::ranges::find_if(below, &SampledRow::followsGap);
    return row.filled <= 2 && nextBlock != below.end() && isFullerHeader(*nextBlock) && below.end() - nextBlock > 1 &&
           (!row.isAllText() || countLabelledValues(sample, index) == 0);
}

bool startsSmallTable(const GridSample& sample, size_t index) {
    const SampledRow& row = sample.rows[index];
    const SampledRows below = rowsBelow(sample, index);
    const auto continues = [&](const SampledRow& other) { return sample.widthOf(other) == sample.widthOf(row); };
    return row.filled >= 3 && row.isAllText() && below.size() >= 2 && std::ranges::all_of(below.first(2), continues);
}

size_t findFirstRow(const GridSample& sample) {
    const size_t width = sample.usualWidth();
    std::vector<size_t> counts;
    counts.reserve(sample.rows.size());
    for (const SampledRow& row : sample.rows)
        counts.push_back(row.filled);
    std::ranges::sort(counts);
    const size_t usuallyFilled = std::min(counts[counts.size() * 3 / 4], width);
    for (size_t index = 0; index < sample.rows.size(); ++index) {
        const SampledRow& row = sample.rows[index];
        const bool isFull = row.filled * 2 > usuallyFilled && row.filled >= std::min<size_t>(width, 2);
        const bool isWide = sample.isSheet || sample.widthOf(row) >= width;
        // A header may lack the delimiter that ends each row, or the name of a column.
        const bool isNearlyWide = index + 1 < sample.rows.size() && !sample.rows[index + 1].followsGap &&
                                  row.isAllText() &&
                                  (!sample.rows[index + 1].isAllText() || sample.rows[index + 1].extent <= row.extent);
        if (((isFull && (isWide || isNearlyWide)) || startsSmallTable(sample, index)) && !isPreamble(sample, index))
            return index;
    }
    return 0;
}

// country,2024,2025 names its columns, although they hold numbers too.
bool namesPeriods(const GridSample& sample, size_t index) {
    static const QRegularExpression period(R"(^(19|20)\d\d(-\d\d(-\d\d)?)?$)");
    const SampledRow& row = sample.rows[index];
    for (size_t column = 0; column < row.extent; ++column) {
        const auto isPeriod = [&](const SampledRow& other) { return other.cell(column).contains(period); };
        if (looksLikeValue(row.record.field(column)) &&
            (!isPeriod(row) || std::ranges::any_of(rowsBelow(sample, index), isPeriod)))
            return false;
    }
    return true;
}

bool looksLikeData(const GridSample& sample, size_t index) {
    return !sample.rows[index].isAllText() && countLabelledValues(sample, index) == 0 && !namesPeriods(sample, index);
}

bool recursBelow(const GridSample& sample, size_t index) {
    const SampledRow& row = sample.rows[index];
    for (size_t column = 0; column < row.extent; ++column) {
        const auto repeats = [&](const SampledRow& other) {
            return other.cell(column) == row.cell(column) && other.record.raw != row.record.raw;
        };
        if (!row.cell(column).isEmpty() && std::ranges::any_of(rowsBelow(sample, index), repeats))
            return true;
    }
    return false;
}

// Two rows of names above values, where one of them alone leaves columns unnamed or named alike.
bool isHeaderOfTwoRows(const GridSample& sample, size_t upper) {
    if (upper + 2 >= sample.rows.size() || sample.rows[upper + 1].followsGap)
        return false;
    const auto namesEveryColumn = [&](size_t first, int height) {
        QStringList names = headersAt(sample, first, height);
        return names.size() >= qsizetype(sample.rows[upper + 2].extent) && !names.contains(QString()) &&
               names.removeDuplicates() == 0;
    };
    return sample.rows[upper].extent > 1 && sample.rows[upper + 1].isAllText() &&
           countLabelledValues(sample, upper + 1) >= 2 && !namesEveryColumn(upper, 1) &&
           !namesEveryColumn(upper + 1, 1) && namesEveryColumn(upper, 2);
}

void detectHeaderRows(const GridSample& sample, const OpenRequest& request, DetectedLayout& detected) {
    size_t& first = detected.firstRow;
    const qint64 line = sample.rows[first].record.line;
    if (request.format.contains("headerRows"))
        return;
    if (!request.format.contains("header") && looksLikeData(sample, first)) {
        detected.layout.headerRows = 0;
        detected.notes << Text::tr("Line %1 looks like data, so the file is read without a header. If it is one, set "
                                   "\"header\".")
                              .arg(line);
    } else if (first > 0 && !request.format.contains("skipRows") && isHeaderOfTwoRows(sample, first - 1)) {
        --first;
        detected.layout.headerRows = 2;
    } else if (isHeaderOfTwoRows(sample, first)) {
        detected.layout.headerRows = 2;
    } else if (first + 3 < sample.rows.size() && sample.rows[first + 1].isAllText() &&
               countLabelledValues(sample, first + 1) >= 2) {
        detected.notes << Text::tr("Line %1 is read as data, but may belong to the header. If so, set \"headerRows\".")
                              .arg(sample.rows[first + 1].record.line);
    } else if (!request.format.contains("header") && countLabelledValues(sample, first) == 0 &&
               recursBelow(sample, first)) {
        detected.notes
            << Text::tr("Line %1 is read as the header, but may be data. If so, turn \"header\" off.").arg(line);
    }
}

void findWantedHeaders(const GridSample& sample, const OpenRequest& request, size_t rowCount,
                       DetectedLayout& detected) {
    for (size_t index = 0; index < rowCount && detected.headersFound < request.wantedHeaders.size(); ++index) {
        const qsizetype found =
            countWanted(headersAt(sample, index, detected.layout.headerRows), request.wantedHeaders);
        if (found > detected.headersFound) {
            detected.headersFound = found;
            detected.firstRow = index;
        }
    }
}

size_t widthWithoutHeader(const GridSample& sample, size_t firstRow) {
    return sample.isSheet ? std::ranges::max(sample.rows, {}, &SampledRow::extent).extent : sample.usualWidth(firstRow);
}

} // namespace

DetectedLayout detectLayout(const GridSample& sample, const OpenRequest& request) {
    const QJsonObject& given = request.format;
    DetectedLayout detected{{.skipRows = given["skipRows"].toInt(),
                             .headerRows = given["header"].toBool(true) ? given["headerRows"].toInt(1) : 0,
                             .skipFooter = given["skipFooter"].toInt(),
                             .padShortRows = sample.isSheet || given["padShortRows"].toBool(),
                             .acceptsInvalidHeader = request.isPreview}};
    if (sample.rows.empty())
        return detected;
    TableLayout& layout = detected.layout;
    const bool mayMove = !given.contains("skipRows") && layout.headerRows > 0;
    if (mayMove) {
        detected.firstRow = findFirstRow(sample);
        // The upper rows of a tall header are sparse, and look like a title.
        for (int above = 1; above < layout.headerRows && detected.firstRow > 0; ++above) {
            if (!sample.rows[detected.firstRow].followsGap && sample.rows[detected.firstRow - 1].extent > 1)
                --detected.firstRow;
        }
    }
    if (layout.headerRows > 0)
        findWantedHeaders(sample, request, mayMove ? sample.rows.size() : 1, detected);
    if (layout.headerRows > 0 && !request.hasDefinition && detected.headersFound == 0)
        detectHeaderRows(sample, request, detected);
    if (mayMove)
        layout.skipRows = sample.rows[detected.firstRow].record.line - 1;
    if (layout.headerRows == 0)
        layout.width = qsizetype(widthWithoutHeader(sample, detected.firstRow));
    const auto passedOver = SampledRows(sample.rows).first(detected.firstRow);
    if (detected.headersFound == 0 && std::ranges::count_if(passedOver, [](auto& row) { return row.filled > 1; }) > 1)
        detected.notes << Text::tr("Lines 1 to %1 are passed over, but may be a table too. To read it, set "
                                   "\"skipRows\" and \"skipFooter\".")
                              .arg(layout.skipRows);
    return detected;
}

} // namespace studio
