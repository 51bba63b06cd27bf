#pragma once

#include "core/transform/parents.h"
#include "core/transform/value_converter.h"

namespace studio {

// Makes the name of a parent from values, so that 007 in a file names the row with the integer 7.

class ParentNamer {
public:
    // Without formats, it takes values as a table has them.
    explicit ParentNamer(const Parents& parents, const QStringList& formats = {}, char decimalSeparator = '.');

    // The view lasts until the next call. A part that does not fit its type stays as it is.
    std::string_view nameOf(std::span<const Field> parts);
    std::string_view nameOf(Values parts);

    // The other way round. An empty part is NULL. False, with nothing appended, if a part does not fit its type.
    bool appendValuesOf(std::string_view name, std::vector<Value>& values, Arena& arena);

private:
    std::vector<ValueConverter> m_converters;
    std::vector<Field> m_fields;
    Arena m_arena;
    Arena m_fieldTexts;
    ByteWriter m_name;
};

// What a row is told whose value names no parent, or several.
FaultText describeMiss(const Reference& reference, const Value& given, Parents::Match::Count count);

} // namespace studio
