#include "core/transform/parent_namer.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {

ParentNamer::ParentNamer(const Parents& parents, const QStringList& formats, char decimalSeparator) {
    for (const ColumnType type : parents.matchTypes)
        m_converters.emplace_back(Column{.type = type, .formats = isTemporal(type) ? formats : QStringList()},
                                  ValueRules{decimalSeparator, INT_MAX});
}

std::string_view ParentNamer::nameOf(std::span<const Field> parts) {
    m_name.clear();
    m_arena.clear();
    for (size_t index = 0; index < parts.size(); ++index) {
        Value value;
        if (parts[index].text().empty() || m_converters[index].convert(parts[index], value, m_arena) != Misfit::None)
            value = Value::ofText(parts[index].text());
        encodeKeyPart(value.kind == Value::Kind::Text ? value : Value::ofText(m_arena.copy(value.toText())), m_name);
    }
    return m_name.view();
}

std::string_view ParentNamer::nameOf(Values parts) {
    m_fields.clear();
    m_fieldTexts.clear();
    for (const Value& part : parts)
        m_fields.push_back(fieldOf(part, m_fieldTexts));
    return nameOf(m_fields);
}

bool ParentNamer::appendValuesOf(std::string_view name, std::vector<Value>& values, Arena& arena) {
    std::vector<Value> parts;
    decodeKey(name, parts, arena);
    for (size_t index = 0; index < parts.size(); ++index) {
        const std::string_view text = std::exchange(parts[index], {}).text;
        if (!text.empty() && m_converters[index].convert(text, parts[index], arena) != Misfit::None)
            return false;
    }
    values.insert(values.end(), parts.begin(), parts.end());
    return true;
}

FaultText describeMiss(const Reference& reference, const Value& given, Parents::Match::Count count) {
    const QString value = quoted(given.toQString());
    const QString columns = reference.match.join(", ");
    if (count == Parents::Match::Count::Several)
        return {Text::tr("%1 matches more than one row of %2 in %3").arg(value, reference.table, columns),
                Text::tr("matches several rows of %1").arg(reference.table)};
    return {(reference.where.isEmpty() ? Text::tr("No row of %2 has %1 in %3")
                                       : Text::tr("No row of %2 that meets the \"where\" has %1 in %3"))
                .arg(value, reference.table, columns),
            Text::tr("not in %1").arg(reference.table)};
}

} // namespace studio
