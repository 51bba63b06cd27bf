// The styles of an .ods, with its number formats spelled as Excel spells them.
#pragma once

#include "core/read/workbook/cell_style.h"
#include "core/read/xml/xml_parser.h"

#include <map>

namespace studio {

class OdsStyles : public XmlEvents {
public:
    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;

    // Once all are read. Null for no name.
    const CellStyle* ofCell(std::string_view name);
    bool hidesTable(std::string_view name) const { return m_hidingStyles.contains(name); }

private:
    struct Style {
        std::string parent;
        std::string numberFormat;
    };
    struct NumberFormat {
        QString code;
        std::vector<std::pair<QString, std::string>> cases; // a condition, and the format that then holds
    };

    void addToFormat(std::string_view name, XmlAttributes attributes);
    QString codeOf(const std::string& format) const;

    std::map<std::string, Style, std::less<>> m_styles;
    std::map<std::string, NumberFormat> m_formats;
    std::set<std::string, std::less<>> m_hidingStyles;
    std::map<std::string, CellStyle, std::less<>> m_cellStyles;
    CellStyle m_plainStyle;
    std::string m_style;              // the latest
    NumberFormat* m_format = nullptr; // while it is open
    qsizetype m_numberStart = 0;      // in its code
    qsizetype m_textPlace = -1;       // in its code, while a text is open
};

} // namespace studio
