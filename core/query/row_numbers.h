// The numbers by which a RowSet knows some of its rows, in the order in which they are shown.
#pragma once

#include "core/query/row_query.h"

#include <algorithm>
#include <memory>

namespace studio {

// Copies and pages share one list, and all the rows of a set need none.
class RowNumbers {
public:
    explicit RowNumbers(std::vector<qint64> list)
        : m_size(qint64(list.size())), m_list(std::make_shared<const std::vector<qint64>>(std::move(list))) {}
    // From 0, without the count itself.
    static RowNumbers upTo(qint64 count) { return RowNumbers(count); }

    qint64 size() const { return m_size; }
    qint64 operator[](qint64 index) const { return m_list ? (*m_list)[size_t(m_first + index)] : m_first + index; }

    RowNumbers page(RowPage wanted) const {
        RowNumbers part = *this;
        const qint64 skipped = std::clamp<qint64>(wanted.first, 0, m_size);
        part.m_first += skipped;
        part.m_size = std::clamp<qint64>(wanted.count, 0, m_size - skipped);
        return part;
    }

    std::vector<qint64> toList() const {
        std::vector<qint64> list;
        list.reserve(size_t(m_size));
        for (qint64 index = 0; index < m_size; ++index)
            list.push_back((*this)[index]);
        return list;
    }

private:
    explicit RowNumbers(qint64 count) : m_size(count) {}

    qint64 m_first = 0;
    qint64 m_size;
    std::shared_ptr<const std::vector<qint64>> m_list;
};

} // namespace studio
