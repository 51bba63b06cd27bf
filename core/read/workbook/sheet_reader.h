// The rows of one sheet of any workbook, the empty ones between them included. It knows nothing of headers.
#pragma once

#include "core/read/empty_stretch.h"
#include "core/read/reader.h"
#include "core/read/record_builder.h"
#include "core/read/workbook/workbook.h"

namespace studio {

struct SheetRequest {
    qsizetype sheet = 0;
    qint64 skipRows = 0;
    bool trustsFormulas = false;
    size_t chunkSize = 0;
};

class SheetReader : public FileReader, private CellGrid {
public:
    SheetReader(std::shared_ptr<Workbook> workbook, const QString& path, const SheetRequest& request);

protected:
    bool fill(Batch& batch) override;
    qint64 currentLine() const override { return m_row; }

private:
    void startRow(qint64 row) override;
    void put(const Cell& cell) override;
    bool endRow() override;

    std::shared_ptr<Workbook> m_workbook;
    SheetRequest m_request;
    std::unique_ptr<SheetCells> m_cells;
    EmptyStretch m_emptyRows;
    Batch* m_batch = nullptr;
    size_t m_batchBytes = 0;
    RecordBuilder m_record;
    qint64 m_row = 0;
};

[[noreturn]] void failAsRowsOutOfOrder(const QString& path, qint64 row);

} // namespace studio
