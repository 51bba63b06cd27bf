#include "core/read/html/html_format.h"

#include "core/read/html/html_table.h"
#include "core/read/workbook/sheet_choice.h"
#include "core/read/workbook/sheet_markup.h"
#include "core/read/workbook/sheet_reader.h"
#include "core/read/workbook/workbook_format.h"

#include <QRegularExpression>

namespace studio {

namespace {

class HtmlWorkbook : public Workbook {
public:
    explicit HtmlWorkbook(const FileContent& content) : m_page(content) {
        checkSheetCount(std::ssize(m_page.tables()), content.path());
    }

    QList<SheetTab> tabs() const override {
        QList<SheetTab> all;
        for (const GumboNode* table : m_page.tables())
            all << SheetTab{madeUpSheetName(all.size()), isHiddenInHtml(*table)};
        return all;
    }
    bool namesItsSheets() const override { return false; }
    std::unique_ptr<SheetCells> openSheet(qsizetype sheet, CellGrid& grid, size_t) override {
        return std::make_unique<HtmlTable>(*m_page.tables()[size_t(sheet)], grid);
    }

private:
    HtmlPage m_page;
};

// Exports often leave out all but the table. XML may start with <table> or <div> too, but has no <tr><td> then.
bool isHtml(const FileContent& content) {
    static const QRegularExpression page(
        R"(\A(?>\s+|<\?.*?\?>|<!--.*?-->)*+<(?:!doctype\s+html|(?:html|head|meta\s+(?:http-equiv|charset|name|content)|style)\b(?![-:.])|)"
        R"((?=(?:table|body|div|span|p|b|br|h\d|center|font|form|link|title|meta|script|img)[\s/>]).*<tr[\s>].*?(?<=[\s>])<t[dh][\s>]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    return markupStartOf(content).contains(page);
}

std::unique_ptr<Workbook> openHtml(const FileContent& content) {
    return std::make_unique<HtmlWorkbook>(content);
}

} // namespace

Format htmlFormat() {
    Format format = asWorkbookFormat({.descriptor = {ExtensionKind::Format, "html", Text::tr("HTML table"),
                                                     Text::tr("Tables of a web page, often named .xls.")},
                                      .suffixes = {"html", "htm"},
                                      .recognises = isHtml,
                                      .openWorkbook = openHtml,
                                      .isMarkup = true});
    format.hasTypedNumbers = false;
    return format;
}

} // namespace studio
