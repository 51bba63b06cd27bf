#pragma once

#include "core/diff/staged_file.h"
#include "core/transform/codes.h"

namespace studio {

// Keeps the names of parents with the changes, so that people see a brand where the table has its id.

// The indexes of the columns with a reference.
std::vector<int> referringColumns(const FilePlan& file);

class Labeller {
public:
    Labeller(const FilePlan& file, Codes& codes);

    // Adds the names of the values that the change overwrites. They last until the next call.
    Change labelled(Change change);

private:
    std::vector<int> m_columns;
    std::vector<Parents*> m_parents;
    std::vector<Label> m_labels;
    std::vector<Value> m_before;
    ByteWriter m_bytes;
};

class LabelledView {
public:
    LabelledView(std::vector<int> references, std::vector<int> key)
        : m_references(std::move(references)), m_key(std::move(key)) {}

    // With the names in place of the stored values. It lasts as long as the view.
    Change of(Change change);

private:
    std::string_view kept(Values row);
    Value textOf(const Value& name) { return name.isNull() ? name : Value::ofText(m_arena.copy(name.toText())); }

    std::vector<int> m_references;
    std::vector<int> m_key;
    std::vector<Label> m_labels;
    std::vector<Value> m_before;
    std::vector<Value> m_after;
    std::vector<Value> m_wanted;
    ByteWriter m_bytes;
    Arena m_arena;
};

} // namespace studio
