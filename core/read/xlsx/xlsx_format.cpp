#include "core/read/xlsx/xlsx_format.h"

#include "core/read/workbook/sheet_reader.h"
#include "core/read/workbook/workbook_format.h"
#include "core/read/xlsx/xlsx_sheet.h"

namespace studio {
namespace {

class XlsxWorkbook : public Workbook {
public:
    explicit XlsxWorkbook(const FileContent& content) : m_package(content) {}

    QList<SheetTab> tabs() const override {
        QList<SheetTab> all;
        for (const XlsxPackage::Sheet& sheet : m_package.sheets())
            all << SheetTab{sheet.name, sheet.isHidden};
        return all;
    }

    // Looking for the word costs a fraction of parsing.
    bool mayHaveMerges(qsizetype sheet) const override {
        const QByteArray word = "mergeCell";
        const auto part = m_package.openPart(m_package.sheets()[sheet].part);
        for (QByteArray tail, chunk; !(chunk = part->readUpTo(defaultChunkSize)).isEmpty();
             tail = chunk.right(word.size())) {
            if (chunk.prepend(tail).contains(word))
                return true;
        }
        return false;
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
        failAsNoWorkbook(content.path(), "xlsx");
    return std::make_unique<XlsxWorkbook>(content);
}

} // namespace

Format xlsxFormat() {
    return asWorkbookFormat({.descriptor = {ExtensionKind::Format, "xlsx", Text::tr("Excel workbook"),
                                            Text::tr("Sheets of an .xlsx file, or of any other workbook.")},
                             .suffixes = {"xlsx", "xlsm"},
                             .recognises = isXlsx,
                             .openWorkbook = openXlsx});
}

} // namespace studio
