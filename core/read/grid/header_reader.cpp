#include "core/read/grid/header_reader.h"

#include "core/base/text.h"
#include "core/read/grid/footer_reader.h"
#include "core/read/headers.h"
#include "core/read/limits.h"

namespace studio {

void TableLayout::writeTo(QJsonObject& settings) const {
    settings["skipRows"] = skipRows;
    settings["header"] = headerRows > 0;
    settings["headerRows"] = std::max(headerRows, 1);
    settings["skipFooter"] = skipFooter;
}

QStringList joinedHeaders(std::span<const Record> rows) {
    size_t width = 0;
    for (const Record& row : rows)
        width = std::max(width, row.fields.size());
    QStringList headers;
    QStringList parts(qsizetype(rows.size()));
    for (size_t column = 0; column < width; ++column) {
        const auto cell = [&](const Record& row) { return toQString(trimmed(row.field(column).text())); };
        const auto firstOwn = std::ranges::find_if(rows, [&](const Record& row) { return !cell(row).isEmpty(); });
        for (auto row = firstOwn == rows.end() ? rows.begin() : firstOwn; row != rows.end(); ++row)
            parts[row - rows.begin()] = cell(*row);
        QStringList named = parts;
        named.removeAll(QString());
        headers << named.join(' ');
    }
    while (!headers.isEmpty() && headers.back().isEmpty())
        headers.removeLast();
    return headers;
}

HeaderReader::HeaderReader(std::unique_ptr<Reader> rows, const QString& path, const TableLayout& layout)
    : Reader(withoutFooter(std::move(rows), layout.skipFooter)), m_padsShortRows(layout.padShortRows) {
    std::optional<Record> first;
    while ((first = nestedReader()->peek(0)) && isEmptyRow(first->fields))
        nestedReader()->skip(1);
    if (!first)
        fail(ErrorKind::Input, path,
             layout.skipRows + layout.skipFooter == 0
                 ? Text::tr("The file has no rows.")
                 : Text::tr("The file has no rows between \"skipRows\" and \"skipFooter\"."));

    std::vector<Record> header;
    for (std::optional<Record> row; int(header.size()) < layout.headerRows && (row = nestedReader()->read());) {
        if (row->fault() != Fault::None)
            fail(ErrorKind::Input, placeInFile(path, row->line), describeFault(*row, 0).reason + '.',
                 row->fault() == Fault::InvalidBytes ? "encoding" : "");
        header.push_back(*row);
    }
    m_headers = header.empty() ? QStringList(layout.width > 0 ? layout.width : qsizetype(first->fields.size()))
                               : joinedHeaders(header);
    if (m_headers.size() > maxColumns)
        failAsTooManyColumns(placeInFile(path, first->line));
    for (qsizetype index = 0; index < m_headers.size(); ++index) {
        if (!header.empty())
            m_headerCells.emplace_back(first->field(size_t(index)).text());
        if (m_headers[index].isEmpty())
            m_headers[index] = positionalHeader(index);
    }
}

// Files that were joined end to end keep each one's header, and perhaps its byte order mark.
bool HeaderReader::repeatsHeader(std::span<const Field> fields) const {
    if (m_headerCells.size() < 2 || fields.size() < m_headerCells.size())
        return false;
    for (size_t index = m_headerCells.size() - 1; index > 0; --index) {
        if (fields[index].text() != m_headerCells[index])
            return false;
    }
    return fields[0].text() == m_headerCells[0] || fields[0].text().starts_with("\xEF\xBB\xBF");
}

bool HeaderReader::fill(Batch& batch) {
    if (!nestedReader()->readBatch(batch))
        return false;
    const auto width = size_t(m_headers.size());
    size_t kept = 0;
    for (size_t index = 0; index < batch.size(); ++index) {
        const auto fields = batch[index].fields;
        Batch::Entry& entry = batch.entries[index];
        if (entry.fault == Fault::None) {
            if (isEmptyRow(fields))
                continue;
            if (fields.size() < width && !m_padsShortRows)
                entry.fault = Fault::TooFewFields;
            else if (fields.size() > width && !isEmptyRow(fields.subspan(width)))
                entry.fault = Fault::TooManyFields;
            else if (repeatsHeader(fields))
                entry.fault = Fault::RepeatedHeader;
            else
                entry.fieldCount = std::min(width, fields.size());
        }
        if (kept++ != index)
            batch.entries[kept - 1] = entry;
    }
    batch.entries.resize(kept);
    return true;
}

void HeaderReader::addErrorProperties(Error& error) const {
    Reader::addErrorProperties(error);
    error.properties.insert("headers", m_headers.join(", "));
}

} // namespace studio
