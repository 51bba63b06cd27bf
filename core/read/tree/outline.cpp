#include "core/read/tree/outline.h"

#include "core/base/text.h"
#include "core/read/limits.h"

namespace studio {

bool OutlineBuilder::hasEnough() const {
    constexpr qint64 enoughNodes = 1'000'000;
    return m_count >= enoughNodes || m_pathCount == maxColumns;
}

OutlineNode* OutlineBuilder::childOf(Open& parent, const QString& name) {
    if (parent.node == nullptr)
        return nullptr;
    std::vector<OutlineNode>& children = parent.node->children;
    const auto index = size_t(std::ranges::find(children, name, &OutlineNode::name) - children.begin());
    if (index == children.size()) {
        if (m_pathCount == maxColumns)
            return nullptr;
        ++m_pathCount;
        const QString& outer = parent.node->records;
        children.push_back({name, m_hasDottedPaths && !outer.isEmpty() ? outer + '.' + name : name});
    }
    parent.hasChild.resize(children.size());
    children[index].repeats = children[index].repeats || parent.hasChild[index];
    parent.hasChild[index] = true;
    return &children[index];
}

void OutlineBuilder::open(std::string_view name, bool isInList) {
    ++m_count;
    OutlineNode* node = m_open.empty() ? &m_root : childOf(m_open.back(), toQString(name));
    if (m_open.empty()) {
        m_root.name = m_root.records = toQString(name);
        isInList = isInList || m_root.count > 0;
    }
    if (node != nullptr) {
        ++node->count;
        node->repeats = node->repeats || isInList;
    }
    m_open.push_back({node, {}});
}

void OutlineBuilder::value(std::string_view text) {
    constexpr size_t longestExample = 200;
    if (OutlineNode* node = m_open.back().node; node != nullptr && node->example.isEmpty())
        node->example = toQString(trimmed(text).substr(0, longestExample)).simplified();
}

} // namespace studio
