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
        if ((layout.acceptsInvalidHeader ? row->shapeFault : row->fault()) != Fault::None)
            fail(ErrorKind::Input, placeInFile(path, row->line), describeFault(*row, 0).reason + '.',
                 row->fault() == Fault::InvalidBytes ? "encoding" : "");
        header.push_back(*row);
    }
    m_headers = header.empty() ? QStringList(layout.width > 0 ? layout.width : qsizetype(first->fields.size()))
                               : joinedHeaders(header);
    if (m_headers.size() > maxColumns)
        failAsTooManyColumns(placeInFile(path, first->line));
    if (m_headers.size() > 1)
        m_laterHeaders = LaterHeaders(header, size_t(m_headers.size()));
    for (qsizetype index = 0; index < m_headers.size(); ++index) {

        if (m_headers[index].isEmpty())
            m_headers[index] = positionalHeader(index);
    }
}

StrayLines HeaderReader::strayLines() const {
    StrayLines stray = m_laterHeaders.found();
    stray.comments = nestedReader()->strayLines().comments;
    return stray;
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
            if (isEmptyRow(fields)) {
                m_laterHeaders.noteGap();
                continue;
            }
            if (m_laterHeaders.isRepeat(fields, entry.line))
                continue;
            if (fields.size() < width && !m_padsShortRows)
                entry.fault = Fault::TooFewFields;
            else if (fields.size() > width && !isEmptyRow(fields.subspan(width)))
                entry.fault = Fault::TooManyFields;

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
