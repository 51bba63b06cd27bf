// The records of an .xls, and what the cells of all its sheets refer to.
#pragma once

#include "core/base/arena.h"
#include "core/read/text/decoded_text.h"
#include "core/read/workbook/cell_style.h"
#include "core/read/workbook/workbook.h"
#include "core/read/xls/biff_record.h"

#include <map>

namespace studio {

class XlsBook : public Workbook {
public:
    XlsBook(QByteArray stream, QString path);

    QList<SheetTab> tabs() const override { return m_tabs; }
    std::unique_ptr<SheetCells> openSheet(qsizetype sheet, CellGrid& grid, size_t chunkSize) override;

    const QString& path() const { return m_path; }
    BiffRecord recordAt(size_t offset) const;
    // As UTF-8, after its length.
    std::string takeText(BiffRecord& record, size_t length);
    std::string_view sharedString(size_t index) const;
    const CellStyle& style(size_t index) const { return index < m_styles.size() ? *m_styles[index] : m_plainStyle; }
    bool countsFrom1904() const { return m_countsFrom1904; }
    // By Excel or LibreOffice, and not by a program that only writes files.
    bool wasCalculated() const { return m_wasCalculated; }

private:
    void readGlobal(BiffRecord record);
    void readSheet(BiffRecord& record);
    void readSharedStrings(BiffRecord& record);
    void useCodePage(int number);

    QByteArray m_stream;
    QString m_path;
    bool m_isUnicode = false;
    TextDecoder m_codePage;
    QList<SheetTab> m_tabs;
    std::vector<size_t> m_sheetOffsets;
    Arena m_texts;
    std::vector<std::string_view> m_strings;
    std::map<int, CellStyle> m_numberFormats;
    std::vector<const CellStyle*> m_styles;
    CellStyle m_plainStyle;
    bool m_countsFrom1904 = false;
    bool m_wasCalculated = false;
};

} // namespace studio
