#include "core/read/xml/xml_repeats.h"

#include "core/read/limits.h"

namespace studio {

void XmlRepeats::startRecord() {
    // Records mostly have the same paths, so those are kept while they are few.
    if (m_paths.empty() || m_paths.size() > size_t(maxColumns))
        m_paths.assign(1, {});
    m_paths.front().latest = ++m_count;
    m_open.assign(1, &m_paths.front());
    m_hasRepeats = false;
}

void XmlRepeats::open(std::string_view name) {
    Path& parent = *m_open.back();
    auto known = parent.children.find(name);
    if (known == parent.children.end())
        known = parent.children.emplace(name, &m_paths.emplace_back(Path{.parent = &parent})).first;
    Path& path = *known->second;
    if (path.latest < m_paths.front().latest) {
        path.repeats = 0;
    } else if (path.latest > parent.latest) {
        ++path.repeats;
        m_hasRepeats = true;
    }
    path.latest = ++m_count;
    m_open.push_back(&path);
}

} // namespace studio
