#include "core/read/ods/ods_styles.h"

#include "core/base/text.h"
#include "core/read/workbook/sheet_markup.h"

namespace studio {

namespace {

constexpr qsizetype longestOdsFormat = 255;

bool isOdsNumberFormat(std::string_view name) {
    return name == "number-style" || name == "date-style" || name == "time-style" || name == "percentage-style";
}

} // namespace

void OdsStyles::open(std::string_view name, XmlAttributes attributes) {
    if (isOdsNumberFormat(name)) {
        m_format = &(m_formats[std::string(attributes["name"])] = {});
        m_textPlace = -1;
    } else if (m_format != nullptr) {
        addToFormat(name, attributes);
    } else if (name == "style") {
        m_style = attributes["name"];
        if (attributes["family"] == "table-cell")
            m_styles[m_style] = {std::string(attributes["parent-style-name"]),
                                 std::string(attributes["data-style-name"])};
    } else if (name == "table-properties" && attributes["display"] == "false") {
        m_hidingStyles.insert(m_style);
    }
}

void OdsStyles::addToFormat(std::string_view name, XmlAttributes attributes) {
    QString& code = m_format->code;
    if (code.size() > longestOdsFormat)
        return;
    if (name == "number") {
        m_numberStart = code.size();
        code += QString(std::min<qint64>(countOr(attributes["min-integer-digits"], 1), longestOdsFormat), '0');
        if (attributes["grouping"] == "true" || countOr(attributes["decimal-places"], 0) > 0)
            code += ".0";
    } else if (name == "text") {
        m_textPlace = code.size();
    } else if (name == "embedded-text") {
        // It stands before so many digits, counted from the right.
        m_textPlace = code.size();
        for (qint64 digits = countOr(attributes["position"], 0); digits > 0 && m_textPlace > m_numberStart;)
            digits -= code[--m_textPlace] == '0' ? 1 : 0;
    } else if (name == "year" || name == "month" || name == "day") {
        code += 'd';
    } else if (name == "hours" || name == "minutes" || name == "seconds") {
        code += 'h';
    } else if (name == "text-content") {
        code += '@';
    } else if (name == "map" && m_format->cases.size() < 2) {
        m_format->cases.emplace_back(toQString(attributes["condition"]).remove("value()"),
                                     attributes["apply-style-name"]);
    }
}

void OdsStyles::text(std::string_view piece) {
    if (m_format == nullptr || m_textPlace < 0 || m_format->code.size() > longestOdsFormat)
        return;
    const QString shown = '"' + toQString(piece).remove('"') + '"';
    m_format->code.insert(m_textPlace, shown);
    m_textPlace += shown.size();
}

void OdsStyles::close(std::string_view name) {
    m_textPlace = -1;
    if (isOdsNumberFormat(name))
        m_format = nullptr;
}

QString OdsStyles::codeOf(const std::string& format) const {
    const auto found = m_formats.find(format);
    if (found == m_formats.end())
        return {};
    QString code;
    for (const auto& [condition, other] : found->second.cases)
        code += '[' + condition + ']' + (m_formats.contains(other) ? m_formats.at(other).code : QString()) + ';';
    return code + found->second.code;
}

const CellStyle* OdsStyles::ofCell(std::string_view name) {
    constexpr int mostParents = 20;
    if (name.empty())
        return nullptr;
    if (const auto known = m_cellStyles.find(name); known != m_cellStyles.end())
        return &known->second;
    auto style = m_styles.find(name);
    for (int step = 0; step < mostParents && style != m_styles.end() && style->second.numberFormat.empty(); ++step)
        style = m_styles.find(style->second.parent);
    if (style == m_styles.end())
        return &m_plainStyle;
    return &m_cellStyles.emplace(name, CellStyle::ofCode(codeOf(style->second.numberFormat))).first->second;
}

} // namespace studio
