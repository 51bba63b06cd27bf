#include "core/read/xlsx/xlsx_format.h"

#include "core/read/workbook/workbook_format.h"
#include "core/read/xlsx/xlsx_sheet.h"

namespace studio {
namespace {

class XlsxWorkbook : public Workbook {
public:
    explicit XlsxWorkbook(const FileContent& content) : m_package(content) {}

    QStringList sheetNames() const override {
        QStringList names;
        for (const XlsxPackage::Sheet& sheet : m_package.sheets())
            names << sheet.name;
        return names;
    }

    std::unique_ptr<SheetCells> openSheet(qsizetype sheet, CellGrid& grid, size_t chunkSize) override {
        return std::make_unique<XlsxSheet>(m_package, m_package.sheets()[sheet].part, grid, chunkSize);
    }

private:
    XlsxPackage m_package;
};

bool isXlsx(const FileContent& content) {
    const QStringList members = content.zipMembers().keys();
    return members.contains("[Content_Types].xml", Qt::CaseInsensitive) || members.contains("xl/workbook.xml");
}

std::unique_ptr<Workbook> openXlsx(const FileContent& content) {
    if (!isXlsx(content))
        fail(ErrorKind::Input, content.path(),
             Text::tr("This is not an xlsx workbook. If it is text, set the format's \"type\"."), "type");
    return std::make_unique<XlsxWorkbook>(content);
}

} // namespace

Format xlsxFormat() {
    return asWorkbookFormat({.descriptor = {ExtensionKind::Format, "xlsx", Text::tr("Excel workbook"),
                                            Text::tr("One sheet of an .xlsx file.")},
                             .suffixes = {"xlsx", "xlsm"},
                             .recognises = isXlsx,
                             .openWorkbook = openXlsx});
}

} // namespace studio
