// Finds what follows a table. A damaged last row must stay a bad row, so only plain signs count.
#include "core/base/text.h"
#include "core/read/detection/layout_detection.h"
#include "core/read/total_words.h"

#include <QRegularExpression>

namespace studio {
namespace {

constexpr size_t mostRowsSearchedForFooter = 20'000;

bool readsLikeClosingWords(const SampledRow& row) {
    static const QRegularExpression words(R"(^\W*(end of|eof\b|generated|exported|printed|source:|notes?:|page \d|©)"
                                          R"(|copyright|total (rows|records)|\d+ (rows?|records?)\b)|^(# |[-=*]{3}))",
                                          QRegularExpression::CaseInsensitiveOption);
    return row.cell(0).contains(words);
}

bool hasNamesOverValues(const SampledRow& row, const SampledRow& dataRow) {
    return row.isAllText() && row.filled == row.extent && row.filled >= 2 && dataRow.values > 0;
}

// They may as well be rows that lack their values, so they are only pointed out.
void noteSparseEnd(std::span<const SampledRow> rows, const SampledRow& header, DetectedLayout& detected) {
    size_t start = rows.size();
    while (start > 0 && rows[start - 1].filled * 3 <= header.extent && rows[start - 1].isAllText())
        --start;
    if (start == 0 || rows.size() - start < 2 || rows[start - 1].filled * 3 <= header.extent * 2)
        return;
    detected.notes << Text::tr(
                          "From line %1 on, the rows are nearly empty. If they are notes, set \"skipFooter\" to %2.")
                          .arg(rows[start].record.line)
                          .arg(rows.back().ordinal - rows[start].ordinal + 1);
}

} // namespace

void detectFooter(GridSample& sample, Reader& rest, const OpenRequest& request, DetectedLayout& detected) {
    if (request.hasDefinition || !request.wantedHeaders.isEmpty() || request.format.contains("skipFooter"))
        return;
    // What fails here fails again when the rows are read.
    std::ignore = attempt([&] { sample.readFrom(rest, mostRowsSearchedForFooter); });
    const std::vector<SampledRow>& rows = sample.rows;
    const size_t firstData = detected.firstRow + size_t(detected.layout.headerRows);
    if (!sample.isWholeFile || firstData >= rows.size() || rows[detected.firstRow].extent < 2)
        return;
    const SampledRow& header = rows[detected.firstRow];
    const auto isNote = [&](const SampledRow& row) {
        return row.filled * 2 <= header.extent && row.filled <= 2 && (row.isAllText() || row.filled > 1);
    };
    size_t start = rows.size();
    for (size_t index = rows.size() - 1; index > firstData && isNote(rows[index]); --index) {
        const bool isSetApart = rows[index].followsGap && !rows[firstData].followsGap && rows[index].cell(0).size() > 0;
        const QString first = rows[index].cell(0);
        if (readsLikeClosingWords(rows[index]) ||
            (isSetApart && (first.contains(' ') || startsWithWordForTotal(first))))
            start = index;
    }
    for (size_t index = firstData + 1; index + 1 < start; ++index) {
        const SampledRow& row = rows[index];
        const bool isOtherShape = row.extent != header.extent && rows[index + 1].extent == row.extent;
        if (row.followsGap && !rows[firstData].followsGap && hasNamesOverValues(row, rows[index + 1]) &&
            row.record.raw != header.record.raw && (isOtherShape || rows[index - 1].values > 0))
            start = index;
    }
    if (start == rows.size())
        return noteSparseEnd(std::span(rows).subspan(firstData), header, detected);
    detected.layout.skipFooter = int(rows.back().ordinal - rows[start].ordinal + 1);
    detected.notes << Text::tr("From line %1 (%2) on, the rows look like notes or another table, and \"skipFooter\" "
                               "leaves them out. Every later file must end with as many.")
                          .arg(QString::number(rows[start].record.line), quoted(rows[start].cell(0)));
}

} // namespace studio
