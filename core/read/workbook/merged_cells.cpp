#include "core/read/workbook/merged_cells.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/byte_source.h"
#include "core/read/limits.h"

namespace studio {

namespace {

class MergeCollector : public CellGrid {
public:
    explicit MergeCollector(QString path) : m_path(std::move(path)) {}

    void startRow(qint64, bool) override {}
    void put(const SheetCell&) override {}
    bool endRow() override { return true; }
    void merge(const MergedRange& range) override {
        if (ranges.size() == maxMergedRanges)
            fail(ErrorKind::Input, m_path,
                 Text::tr("The sheet has more than the limit of %1 merged ranges.").arg(grouped(maxMergedRanges)));
        if (range.lastRow > range.firstRow || range.lastColumn > range.firstColumn)
            ranges.push_back(range);
    }

    std::vector<MergedRange> ranges;

private:
    QString m_path;
};

} // namespace

std::vector<MergedRange> mergesOf(Workbook& workbook, qsizetype sheet, const QString& path) {
    if (!workbook.mayHaveMerges(sheet))
        return {};
    MergeCollector collector(path);
    for (const auto cells = workbook.openSheet(sheet, collector, defaultChunkSize); cells->advance();) {
    }
    std::ranges::sort(collector.ranges, {}, &MergedRange::firstRow);
    return std::move(collector.ranges);
}

void MergedCells::fill(RecordBuilder& record, qint64 row) {
    std::erase_if(m_fillings, [&](const Filling& one) { return one.range.lastRow < row; });
    for (; m_next < m_ranges.size() && m_ranges[m_next].firstRow <= row; ++m_next) {
        const MergedRange& range = m_ranges[m_next];
        if (range.firstRow == row && record.has(range.firstColumn))
            m_fillings.push_back({range, std::string(record.text(range.firstColumn)), record.kind(range.firstColumn)});
    }
    int filled = 0;
    for (const auto& [range, text, kind] : m_fillings) {
        for (size_t column = range.firstColumn; column <= std::min<size_t>(range.lastColumn, maxColumns - 1);
             ++column) {
            if (++filled > maxColumns)
                fail(ErrorKind::Input, placeInFile(m_path, row),
                     Text::tr("The workbook is damaged: its merged cells overlap."));
            record.set(column, text, kind);
            if (record.bytes() > maxRecordBytes)
                failAsRecordTooLong(placeInFile(m_path, row));
        }
    }
}

} // namespace studio
