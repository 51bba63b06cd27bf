#include "core/read/workbook/sheet_reader.h"

#include "core/base/text.h"
#include "core/read/limits.h"

namespace studio {

SheetReader::SheetReader(std::shared_ptr<Workbook> workbook, const QString& path, const SheetRequest& request)
    : FileReader(path), m_workbook(std::move(workbook)), m_request(request),
      m_cells(m_workbook->openSheet(request.sheet, *this, request.chunkSize)), m_emptyRows(path, maxEmptyRowBytes) {}

bool SheetReader::fill(Batch& batch) {
    m_batch = &batch;
    m_batchBytes = 0;
    const qint64 start = m_cells->bytesRead();
    const bool hasMore = m_cells->advance();
    if (m_batchBytes > 0)
        m_emptyRows.end();
    else
        m_emptyRows.addBytes(size_t(m_cells->bytesRead() - start), m_row);
    return hasMore;
}

void SheetReader::startRow(qint64 row) {
    if (row > maxSheetRows)
        fail(ErrorKind::Input, path(),
             Text::tr("The sheet has more than Excel's limit of %1 rows.").arg(grouped(maxSheetRows)));
    if (row <= m_row)
        failAsRowsOutOfOrder(path(), row);
    while (++m_row < row) {
        if (m_row > m_request.skipRows)
            m_batch->entries.push_back({.line = m_row});
    }
    m_record.clear();
}

void SheetReader::put(const Cell& cell) {
    const bool isUncalculated = cell.formula == Cell::Formula::NoResult ||
                                (cell.formula == Cell::Formula::Doubtful && !m_request.trustsFormulas);
    const Field field = isUncalculated ? Field(uncalculatedCell, FieldKind::Error) : cell.value;
    if (field.text().empty())
        return;
    if (cell.column >= size_t(maxColumns))
        failAsTooManyColumns(placeInFile(path(), m_row));
    m_record.set(cell.column, field.text(), field.kind());
    if (m_record.bytes() > maxRecordBytes)
        failAsRecordTooLong(placeInFile(path(), m_row));
}

bool SheetReader::endRow() {
    // A few bytes of a sheet can stand for a long shared text, or for a cell far to the right.
    constexpr size_t mostBatchBytes = size_t(4) << 20;
    m_batchBytes += m_record.bytes();
    if (m_row > m_request.skipRows)
        m_record.finish(*m_batch, m_row);
    return m_batchBytes + m_batch->fields.size() * sizeof(Field) < mostBatchBytes;
}

void failAsRowsOutOfOrder(const QString& path, qint64 row) {
    fail(ErrorKind::Input, placeInFile(path, row), Text::tr("The workbook is damaged: its rows are out of order."));
}

} // namespace studio
