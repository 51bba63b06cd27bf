#include "core/read/tree/wanted_fields.h"

#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/limits.h"

namespace studio {

WantedFields::WantedFields(const QStringList& headers) {
    for (qsizetype index = 0; index < headers.size(); ++index) {
        const QString name = comparableHeader(headers[index]);
        m_indexes.insert(name, size_t(index));
        for (qsizetype dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1))
            m_holders.insert(name.first(dot).trimmed());
    }
}

WantedFields::Match WantedFields::find(const std::string& name) {
    if (m_indexes.isEmpty())
        return {};
    if (const auto known = m_known.find(name); known != m_known.end())
        return known->second;
    const QString comparable = comparableHeader(toQString(name));
    Match match{.holdsWanted = m_holders.contains(comparable)};
    if (m_indexes.contains(comparable))
        match.index = m_indexes[comparable];
    constexpr size_t longestKeptName = 1000;
    if (m_known.size() < size_t(maxColumns) && name.size() <= longestKeptName)
        m_known.emplace(name, match);
    return match;
}

} // namespace studio
