// Turns a grid of rows into a table: takes the header, drops empty rows and marks ragged ones.
#pragma once

#include "core/read/grid/later_headers.h"
#include "core/read/reader.h"

#include <QJsonObject>

namespace studio {

struct TableLayout {
    qint64 skipRows = 0;
    int headerRows = 1; // 0 without a header
    int skipFooter = 0;
    bool padShortRows = false;
    qsizetype width = 0;               // without a header; 0 takes the first row's
    bool acceptsInvalidHeader = false; // in its encoding

    void writeTo(QJsonObject& settings) const;
};

// One trimmed name a column, up to the last that has one. A cell of an upper row also covers the gap to its right.
QStringList joinedHeaders(std::span<const Record> rows);

class HeaderReader : public Reader {
public:
    // The rows start below the layout's skipRows.
    HeaderReader(std::unique_ptr<Reader> rows, const QString& path, const TableLayout& layout);

    QStringList headers() const override { return m_headers; }
    StrayLines strayLines() const override;
    bool mayKeepToLines(std::span<const qint64> lines) override { return nestedReader()->mayKeepToLines(lines); }

protected:
    bool fill(Batch& batch) override;
    void addErrorProperties(Error& error) const override;

private:
    bool m_padsShortRows;
    QStringList m_headers;
    LaterHeaders m_laterHeaders;
};

} // namespace studio
