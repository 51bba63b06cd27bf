#pragma once

#include "core/transform/parent_namer.h"
#include "core/transform/row.h"

namespace studio {

// A row's values as the table stores them, which differ from the file's in a column with a reference.

class StoredValues {
public:
    StoredValues(const FilePlan& file, Row& row, const ValueRules& rules, SourceFields& fields, Codes& codes);

    // Null if the column does not convert, or names no parent.
    Value* of(int column) {
        if (!m_row.convert(column))
            return nullptr;
        return m_references.empty() || !m_references[size_t(column)] ? &m_row.m_values[size_t(column)]
                                                                     : resolved(size_t(column));
    }
    // Why it was null.
    const Finding& failureOf(int column) const { return m_row.m_columns[size_t(column)].failure; }

    // These are for a good row, all of whose columns were asked for.
    Values all();
    std::string_view labels();
    Values shown();

private:
    struct Referring {
        const Reference& reference;
        const Parents& parents;
        std::vector<int> laterSlots;
        std::optional<ParentNamer> namer; // made once the parents are there
        Value given;
        Value stored;
    };

    Value* resolved(size_t column);

    Row& m_row;
    ValueRules m_rules;
    std::vector<std::unique_ptr<Referring>> m_references; // by column; empty if there is none
    std::vector<Field> m_parts;
    std::vector<Value> m_stored;
    std::vector<Value> m_shown;
    ByteWriter m_labels;
};

} // namespace studio
