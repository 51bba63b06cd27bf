#include "core/diff/labels.h"

namespace studio {

std::vector<int> referringColumns(const FilePlan& file) {
    std::vector<int> columns;
    for (int index = 0; index < std::ssize(file.columns); ++index) {
        if (file.columns[size_t(index)].reference)
            columns.push_back(index);
    }
    return columns;
}

Labeller::Labeller(const FilePlan& file, Codes& codes) : m_columns(referringColumns(file)) {
    for (const int column : m_columns)
        m_parents.push_back(&codes.parentsOf(file.columns[size_t(column)]));
}

Change Labeller::labelled(Change change) {
    if (m_columns.empty() || change.before.empty())
        return change;
    Label::decodeAll(change.labels, m_labels);
    m_labels.resize(m_columns.size());
    m_before.clear();
    decodeRow(change.before, m_before);
    m_bytes.clear();
    for (size_t index = 0; index < m_columns.size(); ++index) {
        Label& label = m_labels[index];
        label.old = m_before[size_t(m_columns[index])];
        const std::string_view name = label.old.isNull() ? std::string_view() : m_parents[index]->nameOf(label.old);
        label.oldName = name.empty() ? Value() : Value::ofUnresolved(name);
        label.encode(m_bytes);
    }
    change.labels = m_bytes.view();
    return change;
}

Change LabelledView::of(Change change) {
    Label::decodeAll(change.labels, m_labels);
    m_labels.resize(m_references.size());
    for (const auto& [bytes, row] :
         {std::pair(change.before, &m_before), {change.after, &m_after}, {change.filesRow(), &m_wanted}}) {
        row->clear();
        decodeRow(bytes, *row);
    }
    for (size_t index = 0; index < m_references.size(); ++index) {
        const Label& label = m_labels[index];
        const auto shown = [&, column = size_t(m_references[index])](std::vector<Value>& row) {
            if (column >= row.size())
                return;
            if (!label.given.isNull() && column < m_wanted.size() && row[column] == m_wanted[column])
                row[column] = textOf(label.given);
            else if (!label.oldName.isNull() && row[column] == label.old)
                row[column] = textOf(label.oldName);
        };
        shown(m_before);
        shown(m_after);
    }
    change.before = kept(m_before);
    change.after = kept(m_after);
    if (const auto& row = m_after.empty() ? m_before : m_after;
        !m_key.empty() && size_t(std::ranges::max(m_key)) < row.size()) {
        m_bytes.clear();
        encodeKey(row, m_key, m_bytes);
        change.key = m_arena.copy(m_bytes.view());
    }
    return change;
}

std::string_view LabelledView::kept(Values row) {
    m_bytes.clear();
    encodeRow(row, m_bytes);
    return m_arena.copy(m_bytes.view());
}

} // namespace studio
