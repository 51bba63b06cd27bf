// Turns a grid of rows into a table: takes the header, drops empty rows and marks ragged ones.
#pragma once

#include "core/read/reader.h"

namespace studio {

struct TableLayout {
    bool hasHeader = true;
    bool padShortRows = false;
};

bool isEmptyRow(std::span<const Field> fields);

class HeaderReader : public Reader {
public:
    HeaderReader(std::unique_ptr<Reader> rows, const QString& path, TableLayout layout);

    QStringList headers() const override { return m_headers; }

protected:
    bool fill(Batch& batch) override;
    void addErrorProperties(Error& error) const override;

private:
    TableLayout m_layout;
    QStringList m_headers;
};

} // namespace studio
