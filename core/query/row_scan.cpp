#include "core/query/row_scan.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/query/cell_number.h"
#include "core/query/cell_tests.h"

#include <array>

namespace studio {

namespace {

constexpr qint64 scanStepsBetweenChecks = 4096;

// Holds only the sorted cell of each row.
class ScanSorter {
public:
    void add(const Value& value, qint64 position) {
        m_texts.clear();
        m_bytes.clear();
        if (const std::optional<CellNumber> number = CellNumber::of(value, m_texts)) {
            number->writeOrder(m_bytes);
        } else if (const std::string_view text = trimmed(cellText(value, m_texts)); !text.empty()) {
            m_folded.clear();
            foldCase(text, m_folded);
            m_bytes.append("t").append(m_folded);
        } else {
            return m_empty.push_back(position);
        }
        m_bytes.resize(std::max(m_bytes.size(), headSize));
        m_entries.push_back({qFromBigEndian<quint64>(m_bytes.data()),
                             qFromBigEndian<quint64>(m_bytes.data() + sizeof(quint64)),
                             m_tails.copy(std::string_view(m_bytes).substr(headSize)), position});
    }

    std::vector<qint64> positions(bool isDescending, const Job& job) {
        qint64 steps = 0;
        std::sort(m_entries.begin(), m_entries.end(), [&](const Entry& one, const Entry& other) {
            if (++steps % scanStepsBetweenChecks == 0)
                job.stopIfCancelled();
            if (one.head != other.head)
                return (one.head < other.head) != isDescending;
            if (one.neck != other.neck)
                return (one.neck < other.neck) != isDescending;
            const int order = one.tail.compare(other.tail);
            return order == 0 ? one.position < other.position : (order < 0) != isDescending;
        });
        std::vector<qint64> all;
        all.reserve(m_entries.size() + m_empty.size());
        for (const Entry& entry : m_entries)
            all.push_back(entry.position);
        all.insert(all.end(), m_empty.begin(), m_empty.end());
        return all;
    }

private:
    // The first bytes are kept as numbers, which settle most comparisons without a look elsewhere in memory.
    static constexpr size_t headSize = 2 * sizeof(quint64);

    struct Entry {
        quint64 head;
        quint64 neck;
        std::string_view tail;
        qint64 position;
    };

    std::vector<Entry> m_entries;
    std::vector<qint64> m_empty;
    Arena m_tails;
    Arena m_texts;
    std::string m_bytes;
    std::string m_folded;
};

} // namespace

RowNumbers scanRows(const RowSet& set, const RowNumbers& numbers, RowQuery& query, const Job& job) {
    const RowColumns& columns = set.columns();
    std::vector<CellTest> tests;
    while (const auto filter = query.take<ColumnFilter>())
        tests.emplace_back(*filter, columns.at(size_t(filter->column)));
    RowSearch search(query.search);
    ScanSorter sorter;
    std::vector<qint64> found;
    qint64 seen = 0;
    const auto take = [&](const FoundRow& row) {
        const qint64 position = seen++;
        if (position % scanStepsBetweenChecks == 0)
            job.stopIfCancelled();
        if (!std::ranges::all_of(tests, [&](CellTest& test) { return test.passes(row.values); }) ||
            (!query.search.isEmpty() && !search.isIn(row, columns)))
            return;
        if (query.sort)
            sorter.add(row.values[size_t(query.sort->column)], position);
        else
            found.push_back(position);
    };
    set.read(numbers, take, job);
    // After a row that has gone, each would be taken for its neighbour.
    if (seen != numbers.size())
        fail(ErrorKind::Environment, {}, Text::tr("The rows changed while they were read. Try again."));
    if (query.sort)
        found = sorter.positions(query.sort->isDescending, job);
    for (qint64& position : found)
        position = numbers[position];
    return RowNumbers(std::move(found));
}

} // namespace studio
