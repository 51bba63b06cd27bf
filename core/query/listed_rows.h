// Rows that are at hand, such as an import's loads or a key's history.
#pragma once

#include "core/query/row_set.h"

namespace studio {

// A row's origin is its item.
template <class Item>
class ListedRows : public RowSet {
public:
    // Gives an item's values, with their text in the arena.
    using ValuesOf = std::vector<Value> (*)(const Item&, Arena&);

    ListedRows(RowColumns columns, std::shared_ptr<const std::vector<Item>> items, ValuesOf valuesOf)
        : m_items(std::move(items)), m_valuesOf(valuesOf) {
        m_columns = std::move(columns);
    }

    RowNumbers find(RowQuery&, const Job&) const override { return RowNumbers::upTo(qint64(m_items->size())); }

    void read(const RowNumbers& numbers, const RowVisitor& visit, const Job&) const override {
        Arena texts;
        for (qint64 index = 0; index < numbers.size(); ++index, texts.clear()) {
            const Item& item = (*m_items)[size_t(numbers[index])];
            visit({m_valuesOf(item, texts), &item});
        }
    }

private:
    std::shared_ptr<const std::vector<Item>> m_items;
    ValuesOf m_valuesOf;
};

} // namespace studio
