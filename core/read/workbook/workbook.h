// All that a workbook's format supplies: its sheets' names, and their cells.
#pragma once

#include "core/read/record.h"

namespace studio {

struct SheetCell {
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

struct MergedRange {
    qint64 firstRow = 0; // from 1
    qint64 lastRow = 0;
    size_t firstColumn = 0; // from 0
    size_t lastColumn = 0;
};

// Takes a sheet's cells, row by row. Rows and cells that hold nothing may be left out.
class CellGrid {
public:
    virtual ~CellGrid() = default;
    // From 1, and rising.
    virtual void startRow(qint64 row, bool isHidden) = 0;
    virtual void put(const SheetCell& cell) = 0;
    // False once the grid has enough for now.
    virtual bool endRow() = 0;
    // At any time, since some formats list them below the last row.
    virtual void merge(const MergedRange&) {}
};

class SheetCells {
public:
    virtual ~SheetCells() = default;
    // Gives the grid the next cells. False once the sheet has ended.
    virtual bool advance() = 0;
    virtual qint64 bytesRead() const = 0;
};

struct SheetTab {
    QString name;
    bool isHidden = false;
};

class Workbook {
public:
    virtual ~Workbook() = default;
    // Never empty.
    virtual QList<SheetTab> tabs() const = 0;
    // False if the names are made up, as for the tables of a web page.
    virtual bool namesItsSheets() const { return true; }
    // False saves a pass over the sheet.
    virtual bool mayHaveMerges(qsizetype /*sheet*/) const { return true; }
    // By its place among the tabs. The workbook and the grid outlive the result.
    virtual std::unique_ptr<SheetCells> openSheet(qsizetype sheet, CellGrid& grid, size_t chunkSize) = 0;
};

} // namespace studio
