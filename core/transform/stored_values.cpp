#include "core/transform/stored_values.h"

#include "core/transform/codes.h"

namespace studio {

StoredValues::StoredValues(const FilePlan& file, Row& row, const ValueRules& rules, SourceFields& fields, Codes& codes)
    : m_row(row), m_rules(rules), m_references(file.hasReferences() ? file.columns.size() : 0) {
    for (size_t index = 0; index < m_references.size(); ++index) {
        const Column& column = file.columns[index];
        if (!column.reference)
            continue;
        m_references[index] = std::make_unique<Referring>(Referring{*column.reference, codes.parentsOf(column)});
        for (const FieldSource& part : column.reference->laterParts)
            m_references[index]->laterSlots.push_back(fields.need(part));
    }
}

Value* StoredValues::resolved(size_t column) {
    Referring& referring = *m_references[column];
    Row::MappedColumn& mapped = m_row.m_columns[column];
    const std::string_view own = m_row.m_values[column].text;
    // A typed cell keeps its kind, so that its point is not read by the file's convention.
    const Field cell = mapped.slot >= 0 ? m_row.field(mapped.slot) : Field();
    m_parts.assign(1, cell.text() == own ? cell : Field(own));
    for (const int slot : referring.laterSlots) {
        const Field part = mapped.converter.cleaned(m_row.field(slot));
        m_parts.emplace_back(m_row.m_arena.copy(part.text()), part.kind());
    }
    referring.given = referring.stored = {};
    if (std::ranges::all_of(m_parts, [](const Field& part) { return part.text().empty(); }))
        return &referring.stored;

    if (!referring.namer)
        referring.namer.emplace(referring.parents, mapped.column.formats, m_rules.decimalSeparator);
    referring.given = Value::ofUnresolved(referring.namer->nameOf(m_parts));
    const Parents::Match match = referring.parents.find(referring.given.text, m_row.m_arena);
    referring.stored = match.value;
    if (match.count != Parents::Match::Count::Several && !match.value.isNull())
        return &referring.stored;
    const FaultText text = describeMiss(referring.reference, referring.given, match.count);
    mapped.failure = {mapped.column.name, text.reason, text.cause};
    return nullptr;
}

Values StoredValues::all() {
    if (m_references.empty())
        return m_row.values();
    m_stored = m_row.m_values;
    for (size_t column = 0; column < m_references.size(); ++column) {
        if (m_references[column])
            m_stored[column] = m_references[column]->stored;
    }
    return m_stored;
}

std::string_view StoredValues::labels() {
    m_labels.clear();
    for (const auto& referring : m_references) {
        if (referring)
            Label{referring->given}.encode(m_labels);
    }
    return m_labels.view();
}

Values StoredValues::shown() {
    if (m_references.empty())
        return m_row.values();
    m_shown = m_row.m_values;
    for (size_t column = 0; column < m_references.size(); ++column) {
        if (m_references[column] && !m_references[column]->laterSlots.empty() && !m_references[column]->given.isNull())
            m_shown[column] = Value::ofText(m_row.m_arena.copy(m_references[column]->given.toText()));
    }
    return m_shown;
}

} // namespace studio
