// The rows of one sheet of any workbook, the empty ones between them included. It knows nothing of headers.
#pragma once

#include "core/read/empty_stretch.h"
#include "core/read/reader.h"
#include "core/read/record_builder.h"
#include "core/read/workbook/merged_cells.h"
#include "core/read/workbook/workbook.h"

namespace studio {

struct SheetRequest {
    qsizetype sheet = 0;
    qint64 skipRows = 0;
    bool trustsFormulas = false;
    size_t chunkSize = 0;
    bool marksHiddenRows = false;
    std::vector<MergedRange> merges; // those to fill
};

class SheetReader : public FileReader, private CellGrid {
public:
    SheetReader(std::shared_ptr<Workbook> workbook, const QString& path, SheetRequest request);

protected:
    bool fill(Batch& batch) override;
    qint64 currentLine() const override { return m_row; }

private:
    void startRow(qint64 row, bool isHidden) override;
    void put(const SheetCell& cell) override;
    bool endRow() override;

    std::shared_ptr<Workbook> m_workbook;
    SheetRequest m_request;
    MergedCells m_merged;
    std::unique_ptr<SheetCells> m_cells;
    EmptyStretch m_emptyRows;
    Batch* m_batch = nullptr;
    size_t m_batchBytes = 0;
    RecordBuilder m_record;
    qint64 m_row = 0;
    bool m_isHidden = false;
};

[[noreturn]] void failAsRowsOutOfOrder(const QString& path, qint64 row);

// Fails if there are none, or too many.
void checkSheetCount(qsizetype count, const QString& path);
// For a format's `openWorkbook`, when the content is not its own.
[[noreturn]] void failAsNoWorkbook(const QString& path, const QString& type);
[[noreturn]] void failAsEncryptedWorkbook(const QString& path);

} // namespace studio
