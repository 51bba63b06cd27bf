#include "core/run/apply/row_bag.h"

namespace studio {

void RowBag::add(Values row, const std::vector<int>& columns) {
    ++m_rows[columns][hashOfColumns(row, columns)].wanted;
    ++m_wanted;
}

RowBag::Found RowBag::findIn(TableRows& table, std::function<bool(Values)> mayBeOne) {
    m_mayBeOne = std::move(mayBeOne);
    qint64 missing = m_wanted;
    bool isInDoubt = false;
    ByteWriter bytes;
    table.scanWholeRows([&](Values row) {
        const std::vector<Alike*> matches = matchesOf(row);
        if (matches.empty())
            return;
        const auto open =
            std::ranges::find_if(matches, [](const Alike* alike) { return alike->found < alike->wanted; });
        missing -= open != matches.end() ? 1 : 0;
        Alike& alike = **(open != matches.end() ? open : matches.begin());
        bytes.clear();
        encodeRow(row, bytes);
        const uint64_t whole = hashOf(bytes.view()).low;
        alike.wholeRow = alike.found++ == 0 ? whole : alike.wholeRow;
        alike.differ = alike.differ || whole != alike.wholeRow;
        isInDoubt = isInDoubt || (alike.differ && alike.found > alike.wanted);
    });
    return missing > 0 ? Found::NotAll : isInDoubt ? Found::AmongOthers : Found::All;
}

bool RowBag::take(Values row) {
    for (Alike* alike : matchesOf(row)) {
        if (alike->wanted == 0)
            continue;
        if (alike->found > alike->wanted) {
            --alike->found;
            return false;
        }
        --alike->found;
        --alike->wanted;
        --m_wanted;
        return true;
    }
    return false;
}

Hash RowBag::hashOfColumns(Values row, const std::vector<int>& columns) {
    thread_local ByteWriter bytes;
    bytes.clear();
    for (const int column : columns)
        encodeRow(row.subspan(size_t(column), 1), bytes);
    return hashOf(bytes.view());
}

// Those that say most about the row come first.
std::vector<RowBag::Alike*> RowBag::matchesOf(Values row) {
    std::vector<Alike*> matches;
    if (m_mayBeOne && !m_mayBeOne(row))
        return matches;
    size_t most = 0;
    for (auto& [columns, rows] : m_rows) {
        if (const auto found = rows.find(hashOfColumns(row, columns)); found != rows.end()) {
            matches.insert(columns.size() > most ? matches.begin() : matches.end(), &found->second);
            most = std::max(most, columns.size());
        }
    }
    return matches;
}

} // namespace studio
