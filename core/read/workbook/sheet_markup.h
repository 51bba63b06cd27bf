// What the workbooks that are written as markup share.
#pragma once

#include "core/read/file_content.h"
#include "core/read/workbook/cell_style.h"

namespace studio {

// The start of a file, decoded well enough to tell its markup.
QString markupStartOf(const FileContent& content);
// A count or a place that an attribute gives, cut to a size at which sums are safe. 0 is no count.
qint64 countOr(std::string_view digits, qint64 fallback);

// The styles that a sheet's columns give to the cells that have none.
class ColumnStyles {
public:
    // The columns before `first` that were left out have none.
    void set(qint64 first, qint64 count, const CellStyle* style);
    const CellStyle* at(qint64 column) const {
        return column < std::ssize(m_styles) ? m_styles[size_t(column)] : nullptr;
    }

private:
    std::vector<const CellStyle*> m_styles;
};

} // namespace studio
