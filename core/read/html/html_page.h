// A web page, parsed as a browser would.
#pragma once

#include "core/base/arena.h"
#include "core/read/file_content.h"

#include <gumbo.h>
#include <span>

namespace studio {

class HtmlPage {
public:
    // Fails if the page is cut off inside a table.
    explicit HtmlPage(const FileContent& content);
    Q_DISABLE_COPY_MOVE(HtmlPage)
    ~HtmlPage() = default;

    // In the order in which they start.
    const std::vector<const GumboNode*>& tables() const { return m_tables; }

private:
    void* allocate(size_t size);
    void findTables(const GumboNode& node, int depth);

    QString m_path;
    QByteArray m_text;
    Arena m_tree;
    size_t m_treeBytes = 0;
    std::vector<const GumboNode*> m_tables;
};

// GUMBO_TAG_LAST for what is no element.
GumboTag htmlTagOf(const GumboNode& node);
std::span<const GumboNode* const> htmlChildrenOf(const GumboNode& node);
// Null if the element has no such attribute.
const char* htmlAttributeOf(const GumboNode& element, const char* name);
// Whether its own style has this text, which is in lower case and without spaces.
bool hasHtmlStyle(const GumboNode& element, const char* declaration);
bool isHiddenInHtml(const GumboNode& element);

} // namespace studio
