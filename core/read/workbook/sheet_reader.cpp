#include "core/read/workbook/sheet_reader.h"

#include "core/base/text.h"
#include "core/read/limits.h"

namespace studio {

SheetReader::SheetReader(std::shared_ptr<Workbook> workbook, const QString& path, SheetRequest request)
    : FileReader(path), m_workbook(std::move(workbook)), m_request(std::move(request)),
      m_merged(std::move(m_request.merges), path),
      m_cells(m_workbook->openSheet(m_request.sheet, *this, m_request.chunkSize)), m_emptyRows(path, maxEmptyRowBytes) {
}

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

void SheetReader::startRow(qint64 row, bool isHidden) {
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
    m_isHidden = isHidden && m_request.marksHiddenRows;
}

void SheetReader::put(const SheetCell& cell) {
    const bool isUncalculated = cell.formula == SheetCell::Formula::NoResult ||
                                (cell.formula == SheetCell::Formula::Doubtful && !m_request.trustsFormulas);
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
    if (m_record.bytes() > 0)
        m_merged.fill(m_record, m_row);
    m_batchBytes += m_record.bytes();
    if (m_row > m_request.skipRows)
        m_record.finish(*m_batch, m_row, Fault::None, m_isHidden);
    return m_batchBytes + m_batch->fields.size() * sizeof(Field) < mostBatchBytes;
}

void failAsRowsOutOfOrder(const QString& path, qint64 row) {
    fail(ErrorKind::Input, placeInFile(path, row), Text::tr("The workbook is damaged: its rows are out of order."));
}

void checkSheetCount(qsizetype count, const QString& path) {
    if (count == 0)
        fail(ErrorKind::Input, path, Text::tr("This document has no worksheet."));
    if (size_t(count) > maxSheets)
        fail(ErrorKind::Input, path,
             Text::tr("The file has more than the limit of %1 sheets.").arg(grouped(maxSheets)));
}

void failAsNoWorkbook(const QString& path, const QString& type) {
    fail(ErrorKind::Input, path,
         Text::tr("This is not an %1 workbook. If it is text, set the format's \"type\".").arg(type), "type");
}

void failAsEncryptedWorkbook(const QString& path) {
    fail(ErrorKind::Input, path,
         Text::tr("This workbook is encrypted: it is protected by a password. Save it without one."));
}

} // namespace studio
