#include "core/read/html/html_text.h"

#include "core/base/text.h"

namespace studio {

namespace {

// A place where the look of the text changes.
struct HtmlSeam {
    enum class Kind { Raised, Shifted, Struck };

    size_t at;
    Kind kind;
};

void endHtmlLine(std::string& text) {
    while (text.ends_with(' '))
        text.pop_back();
    text += '\n';
}

std::optional<HtmlSeam::Kind> seamBefore(const GumboNode& element) {
    const GumboTag tag = htmlTagOf(element);
    if (tag == GUMBO_TAG_S || tag == GUMBO_TAG_STRIKE || tag == GUMBO_TAG_DEL || hasHtmlStyle(element, "line-through"))
        return HtmlSeam::Kind::Struck;
    if (tag == GUMBO_TAG_SUP || hasHtmlStyle(element, "vertical-align:super"))
        return HtmlSeam::Kind::Raised;
    if (tag == GUMBO_TAG_SUB || tag == GUMBO_TAG_SMALL || hasHtmlStyle(element, "vertical-align:sub"))
        return HtmlSeam::Kind::Shifted;
    return std::nullopt;
}

void addHtmlText(const GumboNode& node, std::string& text, std::vector<HtmlSeam>& seams, bool keepsSpaces) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA) {
        for (const char c : std::string_view(node.v.text.text)) {
            if (keepsSpaces || (c != ' ' && c != '\n' && c != '\t' && c != '\r'))
                text += c;
            else if (!text.empty() && text.back() != ' ' && text.back() != '\n')
                text += ' ';
        }
        return;
    }
    const GumboTag tag = htmlTagOf(node);
    if (node.type != GUMBO_NODE_ELEMENT || tag == GUMBO_TAG_SCRIPT || tag == GUMBO_TAG_STYLE || isHiddenInHtml(node))
        return;
    const bool isBlock = tag == GUMBO_TAG_P || tag == GUMBO_TAG_DIV || tag == GUMBO_TAG_LI || tag == GUMBO_TAG_TD ||
                         tag == GUMBO_TAG_TH || (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6);
    const auto endBlock = [&] {
        if (isBlock && !text.empty() && text.back() != '\n')
            endHtmlLine(text);
    };
    if (tag == GUMBO_TAG_BR)
        endHtmlLine(text);
    endBlock();
    const std::optional<HtmlSeam::Kind> seam = seamBefore(node);
    if (seam)
        seams.push_back({text.size(), *seam});
    for (const GumboNode* child : htmlChildrenOf(node))
        addHtmlText(*child, text, seams, keepsSpaces || tag == GUMBO_TAG_PRE);
    if (seam)
        seams.push_back({text.size(), seam == HtmlSeam::Kind::Raised ? HtmlSeam::Kind::Shifted : *seam});
    endBlock();
}

// A space would not do, since it may group thousands.
std::string partedAtSeams(std::string_view text, const std::vector<HtmlSeam>& seams) {
    const size_t firstDigit = text.find_first_of("0123456789");
    const size_t lastDigit = text.find_last_of("0123456789");
    std::string parted;
    size_t done = 0;
    for (const HtmlSeam& seam : seams) {
        if (seam.at <= done || seam.at <= firstDigit || seam.at > lastDigit)
            continue;
        const std::string_view before = trimmed(text.substr(done, seam.at - done));
        const std::string_view after = trimmed(text.substr(seam.at));
        const bool joinsDigits = !before.empty() && isDigit(before.back()) && isDigit(after.front());
        if (!joinsDigits && seam.kind != HtmlSeam::Kind::Struck)
            continue;
        parted.append(before).append(seam.kind == HtmlSeam::Kind::Raised ? "^" : "\n");
        done = size_t(after.data() - text.data());
    }
    return parted.append(text.substr(done));
}

} // namespace

void readHtmlText(const GumboNode& cell, std::string& text) {
    std::vector<HtmlSeam> seams;
    text.clear();
    for (const GumboNode* child : htmlChildrenOf(cell))
        addHtmlText(*child, text, seams, false);
    if (!seams.empty())
        text = partedAtSeams(text, seams);
}

} // namespace studio
