// A search and a column filter, made ready for many rows. Each belongs to one thread.
#pragma once

#include "core/query/row_set.h"

namespace studio {

class RowSearch {
public:
    explicit RowSearch(const QString& text);

    bool isIn(const Value& value, int scale = 0);
    bool isIn(const FoundRow& row, const RowColumns& columns);

private:
    std::string m_wanted;
    std::vector<std::string> m_numbers; // what it may mean, spelled as numbers are shown
    bool m_mayBeInANumber;
    std::string m_folded;
    Arena m_texts;
};

class CellTest {
public:
    // Fails if the column holds numbers or dates, and the value to compare with is none.
    CellTest(const ColumnFilter& filter, const RowColumn& column);

    bool passes(Values row);

private:
    // Empty if the two cannot be compared, as a word and a number.
    std::optional<int> comparedWithOperand(const Value& value);

    size_t m_column;
    ColumnFilter::Test m_test;
    int m_scale;
    bool m_comparesNumbers = false;
    bool m_comparesDates = false;
    std::string m_operand;
    std::string m_moment; // the operand as dates are stored, if it is one
    std::string m_cell;
    Arena m_texts;
};

} // namespace studio
