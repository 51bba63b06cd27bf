#include "core/read/html/html_page.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/text/decoded_text.h"
#include "core/read/workbook/sheet_markup.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace studio {

namespace {

[[noreturn]] void failAsPageTooLarge(const QString& path) {
    fail(ErrorKind::Input, path,
         Text::tr("The HTML is larger than the limit of %1 MB, or %2 MB once parsed. Ask for it as .xlsx or CSV.")
             .arg(grouped(maxHtmlBytes >> 20), grouped(maxHtmlTreeBytes >> 20)));
}

QByteArray wholePageOf(ByteSource& source, const QString& path) {
    QByteArray page;
    for (QByteArray chunk; !(chunk = source.readUpTo(defaultChunkSize)).isEmpty();) {
        if (page.append(chunk).size() > maxHtmlBytes)
            failAsPageTooLarge(path);
    }
    return page;
}

// As in a browser, Latin-1 means windows-1252, and a declaration that can be read byte by byte is not UTF-16.
QString encodingOfPage(const FileContent& content, const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(<(?:meta\s[^>]*charset|\?xml\s[^>]*encoding)\s*=\s*["']?([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    QString declared = declaration.match(markupStartOf(content)).captured(1).toLower();
    if (QStringList{"iso-8859-1", "latin1", "us-ascii"}.contains(declared))
        return "windows-1252";
    if (declared.isEmpty() || declared.startsWith("utf-16") || declared == "unicode" ||
        !QStringDecoder(declared.toUtf8().constData()).isValid())
        return isValidUtf8(viewOf(bytes)) ? "UTF-8" : "windows-1252";
    return declared;
}

QByteArray utf8PageOf(const FileContent& content) {
    const QByteArray bytes = wholePageOf(*content.bytes(), content.path());
    const QString encoding =
        content.markedEncoding().isEmpty() ? encodingOfPage(content, bytes) : content.markedEncoding();
    QByteArray page = wholePageOf(*decodedText(std::make_shared<MemorySource>(bytes), encoding), content.path());
    if (!isValidUtf8(viewOf(page)))
        fail(ErrorKind::Input, content.path(),
             Text::tr("The HTML says that it is in %1, but has bytes that are not.").arg(encoding));
    return page;
}

} // namespace

HtmlPage::HtmlPage(const FileContent& content) : m_path(content.path()), m_text(utf8PageOf(content)) {
    // The library's own way to free a tree recurses without a bound. Since the arena owns all of its memory, a failure
    // may also pass through it.
    GumboOptions options = kGumboDefaultOptions;
    options.userdata = this;
    options.allocator = [](void* page, size_t size) { return static_cast<HtmlPage*>(page)->allocate(size); };
    options.deallocator = [](void*, void*) {};
    options.max_errors = 0;
    findTables(*gumbo_parse_with_options(&options, m_text.constData(), size_t(m_text.size()))->root, 1);
    if (m_tables.empty())
        fail(ErrorKind::Input, m_path,
             Text::tr("This is a web page without a table. It may be an error message, or the frame of a workbook "
                      "whose sheets are in other files."));
    static const QRegularExpression closing("</(table|body|html)", QRegularExpression::CaseInsensitiveOption);
    const GumboElement& last = m_tables.back()->v.element;
    const auto isOpen = [](const GumboNode* table) { return table->v.element.original_end_tag.length == 0; };
    if (isOpen(m_tables.back()) && !QString::fromLatin1(m_text.mid(last.start_pos.offset)).contains(closing))
        fail(ErrorKind::Input, m_path, Text::tr("The HTML ends inside a table. The file may be cut off."));
}

void* HtmlPage::allocate(size_t size) {
    constexpr size_t alignment = alignof(void*);
    size = (size / alignment + (size % alignment != 0 || size == 0 ? 1 : 0)) * alignment;
    m_treeBytes += size;
    if (m_treeBytes > maxHtmlTreeBytes)
        failAsPageTooLarge(m_path);
    return m_tree.allocate(size);
}

void HtmlPage::findTables(const GumboNode& node, int depth) {
    if (depth > maxNesting)
        failAsNestedTooDeeply(m_path);
    if (htmlTagOf(node) == GUMBO_TAG_TABLE)
        m_tables.push_back(&node);
    for (const GumboNode* child : htmlChildrenOf(node))
        findTables(*child, depth + 1);
}

GumboTag htmlTagOf(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT ? node.v.element.tag : GUMBO_TAG_LAST;
}

std::span<const GumboNode* const> htmlChildrenOf(const GumboNode& node) {
    if (node.type != GUMBO_NODE_ELEMENT)
        return {};
    return {reinterpret_cast<const GumboNode* const*>(node.v.element.children.data), node.v.element.children.length};
}

const char* htmlAttributeOf(const GumboNode& element, const char* name) {
    const GumboAttribute* const attribute = gumbo_get_attribute(&element.v.element.attributes, name);
    return attribute != nullptr ? attribute->value : nullptr;
}

bool hasHtmlStyle(const GumboNode& element, const char* declaration) {
    const char* const style = htmlAttributeOf(element, "style");
    return style != nullptr && QByteArray(style).toLower().simplified().replace(' ', "").contains(declaration);
}

bool isHiddenInHtml(const GumboNode& element) {
    return htmlAttributeOf(element, "hidden") != nullptr || hasHtmlStyle(element, "display:none") ||
           hasHtmlStyle(element, "visibility:hidden");
}

} // namespace studio
