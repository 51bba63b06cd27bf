// The answer to a RowQuery: which rows of a set it shows. Their values are read only when they are asked for.
#pragma once

#include "core/query/row_set.h"

namespace studio {

// A copy is cheap, and can go to another thread. The functions that take a Job block.
class FoundRows {
public:
    // Fails if the set leaves part of the query unanswered, and so never shows rows that were not asked for.
    explicit FoundRows(SharedRowSet set, RowQuery query = {}, const Job& job = {});

    const RowColumns& columns() const { return m_set->columns(); }
    const RowQuery& query() const { return m_query; }
    const RowNumbers& numbers() const { return m_numbers; }
    qint64 count() const { return m_numbers.size(); }
    // Some of these rows, without searching again.
    FoundRows page(RowPage wanted) const;

    void read(const RowVisitor& visit, const Job& job = {}) const { m_set->read(m_numbers, visit, job); }
    // As a file or a terminal gets them.
    std::unique_ptr<RowCursor> exported(const Job& job = {}) const { return m_set->exported(*this, job); }
    std::optional<TextDialect> supplierDialect() const { return m_set->supplierDialect(); }

private:
    SharedRowSet m_set;
    RowQuery m_query;
    RowNumbers m_numbers;
};

} // namespace studio
