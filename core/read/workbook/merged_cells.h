// Gives the cells of a merged range the value of its first.
#pragma once

#include "core/read/record_builder.h"
#include "core/read/workbook/workbook.h"

namespace studio {

// Reads the sheet through. In the order of their first rows.
std::vector<MergedRange> mergesOf(Workbook& workbook, qsizetype sheet, const QString& path);

class MergedCells {
public:
    // In the order of their first rows.
    MergedCells(std::vector<MergedRange> ranges, QString path) : m_ranges(std::move(ranges)), m_path(std::move(path)) {}

    // Takes the rows that have a value, from the top.
    void fill(RecordBuilder& record, qint64 row);

private:
    struct Filling {
        MergedRange range;
        std::string text;
        FieldKind kind = FieldKind::Text;
    };

    std::vector<MergedRange> m_ranges;
    QString m_path;
    size_t m_next = 0;
    std::vector<Filling> m_fillings;
};

} // namespace studio
