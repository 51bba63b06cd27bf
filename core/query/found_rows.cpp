#include "core/query/found_rows.h"

#include "core/base/error.h"
#include "core/query/row_scan.h"

namespace studio {
namespace {

RowNumbers answer(const RowSet& set, RowQuery rest, const Job& job) {
    RowNumbers numbers = set.find(rest, job);
    if (rest.looksAtValues())
        numbers = scanRows(set, numbers, rest, job);
    if (!rest.filters.empty())
        fail(ErrorKind::Usage, {}, Text::tr("These rows cannot be filtered in this way."));
    return numbers.page(rest.page);
}

} // namespace

FoundRows::FoundRows(SharedRowSet set, RowQuery query, const Job& job)
    : m_set(std::move(set)), m_query(std::move(query)), m_numbers(answer(*m_set, m_query, job)) {}

FoundRows FoundRows::page(RowPage wanted) const {
    FoundRows part = *this;
    part.m_numbers = m_numbers.page(wanted);
    part.m_query.page = {m_query.page.first + std::clamp<qint64>(wanted.first, 0, count()), part.count()};
    return part;
}

} // namespace studio
