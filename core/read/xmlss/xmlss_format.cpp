#include "core/read/xmlss/xmlss_format.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/workbook/sheet_reader.h"
#include "core/read/workbook/workbook_format.h"
#include "core/read/xml/xml_format.h"
#include "core/read/xmlss/xmlss_sheet.h"

#include <QRegularExpression>

namespace studio {

namespace {

CellStyle styleOfXmlssFormat(const QString& format) {
    static const QHash<QString, QString> named{
        {"General Date", "d h"}, {"Long Date", "d"},  {"Medium Date", "d"}, {"Short Date", "d"},    {"Long Time", "h"},
        {"Medium Time", "h"},    {"Short Time", "h"}, {"Percent", "0%"},    {"General Number", ""}, {"Currency", ""},
        {"Euro Currency", ""},   {"Fixed", ""},       {"Standard", ""},     {"Scientific", ""},     {"Yes/No", ""},
        {"True/False", ""},      {"On/Off", ""}};
    return CellStyle::ofCode(named.value(format, format));
}

// It is read through once to list its sheets.
class XmlssWorkbook : public Workbook, private XmlEvents {
public:
    explicit XmlssWorkbook(const FileContent& content) : m_content(content), m_encoding(xmlEncodingOf(content, {})) {
        for (XmlParser parser(openText(), content.path(), *this); parser.advance();) {
            if (m_tabs.isEmpty() && parser.bytesParsed() > maxWorkbookPartBytes)
                failAsWorkbookTooLarge(content.path());
        }
        checkSheetCount(m_tabs.size(), content.path());
    }

    QList<SheetTab> tabs() const override { return m_tabs; }
    bool mayHaveMerges(qsizetype sheet) const override { return m_sheetsWithMerges.contains(sheet); }
    std::unique_ptr<SheetCells> openSheet(qsizetype sheet, CellGrid& grid, size_t chunkSize) override {
        return std::make_unique<XmlssSheet>(openText(), m_content.path(), m_styles, sheet, grid, chunkSize);
    }

private:
    // Templates leave empty lines above the declaration, where XML allows none.
    std::shared_ptr<ByteSource> openText() const {
        const auto text = m_content.text(m_encoding);
        const QByteArray start = text->readUpTo(size_t(m_content.start().size()));
        return withStart(start.mid(start.indexOf('<')), text);
    }

    void open(std::string_view name, XmlAttributes attributes) override {
        ++m_depth;
        m_isInVisibility = name == "Visible" && !m_tabs.isEmpty();
        if (name == "Cell") {
            if (!attributes["MergeAcross"].empty() || !attributes["MergeDown"].empty())
                m_sheetsWithMerges.insert(m_tabs.size() - 1);
        } else if (name == "Worksheet" && m_depth == 2) {
            m_tabs << SheetTab{toQString(attributes["Name"])};
            checkSheetCount(m_tabs.size(), m_content.path());
        } else if (name == "Style" && m_tabs.isEmpty()) {
            const CellStyle* parent = m_styles.named(attributes["Parent"]);
            m_style = &(m_styles.byId[std::string(attributes["ID"])] = parent != nullptr ? *parent : CellStyle());
        } else if (name == "NumberFormat" && m_style != nullptr && m_tabs.isEmpty()) {
            *m_style = styleOfXmlssFormat(toQString(attributes["Format"]));
        } else if (name == "Date1904") {
            m_styles.countsFrom1904 = true;
        }
    }
    void close(std::string_view) override {
        --m_depth;
        m_isInVisibility = false;
    }
    void text(std::string_view piece) override {
        if (m_isInVisibility && piece.find("Hidden") != piece.npos)
            m_tabs.back().isHidden = true;
    }

    FileContent m_content;
    QString m_encoding;
    XmlssStyles m_styles;
    CellStyle* m_style = nullptr; // the latest
    QList<SheetTab> m_tabs;
    std::set<qsizetype> m_sheetsWithMerges;
    int m_depth = 0;
    bool m_isInVisibility = false;
};

bool isXmlss(const FileContent& content) {
    static const QRegularExpression root(
        R"(\A(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)*+<(\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet)",
        QRegularExpression::DotMatchesEverythingOption);
    return markupStartOf(content).contains(root);
}

std::unique_ptr<Workbook> openXmlss(const FileContent& content) {
    return std::make_unique<XmlssWorkbook>(content);
}

} // namespace

Format xmlssFormat() {
    return asWorkbookFormat({.descriptor = {ExtensionKind::Format, "xmlss", Text::tr("Excel 2003 XML"),
                                            Text::tr("Sheets of an XML spreadsheet, often named .xls.")},
                             .recognises = isXmlss,
                             .openWorkbook = openXmlss,
                             .isMarkup = true});
}

} // namespace studio
