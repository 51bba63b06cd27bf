// All that a workbook's format supplies: its sheets' names, and their cells.
#pragma once

#include "core/read/record.h"

namespace studio {

struct Cell {
    enum class Formula {
        None,
        Saved,    // the value is its saved result
        Doubtful, // that is 0 in a workbook that asks to be calculated, as a program leaves it that cannot calculate
        NoResult,
    };

    size_t column = 0; // from 0
    Field value;       // see cell_values.h; needed only during the call that gets it
    Formula formula = Formula::None;
};

// Takes a sheet's cells, row by row. Rows and cells that hold nothing may be left out.
class CellGrid {
public:
    virtual ~CellGrid() = default;
    // From 1, and rising.
    virtual void startRow(qint64 row) = 0;
    virtual void put(const Cell& cell) = 0;
    // False once the grid has enough for now.
    virtual bool endRow() = 0;
};

class SheetCells {
public:
    virtual ~SheetCells() = default;
    // Gives the grid the next cells. False once the sheet has ended.
    virtual bool advance() = 0;
    virtual qint64 bytesRead() const = 0;
};

class Workbook {
public:
    virtual ~Workbook() = default;
    // In the order of their tabs, hidden ones last. Never empty.
    virtual QStringList sheetNames() const = 0;
    // By its place among those names. The workbook and the grid outlive the result.
    virtual std::unique_ptr<SheetCells> openSheet(qsizetype sheet, CellGrid& grid, size_t chunkSize) = 0;
};

} // namespace studio
