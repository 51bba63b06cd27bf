// The rows of one sheet, the empty ones between them included. It knows nothing of headers.
#pragma once

#include "core/read/reader.h"
#include "core/read/record_builder.h"
#include "core/read/xlsx/workbook.h"

namespace studio {

class SheetReader : public FileReader, private XmlEvents {
public:
    SheetReader(std::shared_ptr<Workbook> workbook, const QString& part, const QString& path, qint64 skipRows,
                size_t chunkSize);

protected:
    bool fill(Batch& batch) override;
    qint64 currentLine() const override { return m_row; }

private:
    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;
    void startRow(std::string_view number);
    void startCell(XmlAttributes attributes);
    Field cellField();
    [[noreturn]] void failAsOutOfOrder(qint64 row) const;

    std::shared_ptr<Workbook> m_workbook;
    XmlParser m_parser;
    qint64 m_skipRows;
    Batch* m_batch = nullptr;
    RecordBuilder m_record;
    qint64 m_row = 0;
    size_t m_column = 0; // from 1

    std::string m_type;
    size_t m_style = 0;
    std::string m_value;
    RichText m_inlineText;
    bool m_isInRow = false;
    bool m_isInCell = false;
    bool m_isInValue = false;
    bool m_hasFormula = false;
    bool m_hasValue = false;
    std::string m_scratch;
};

} // namespace studio
