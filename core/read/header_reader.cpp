#include "core/read/header_reader.h"

#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/limits.h"

namespace studio {

bool isEmptyRow(std::span<const Field> fields) {
    return std::ranges::all_of(fields, [](const Field& field) { return trimmed(field.text()).empty(); });
}

HeaderReader::HeaderReader(std::unique_ptr<Reader> rows, const QString& path, TableLayout layout)
    : Reader(std::move(rows)), m_layout(layout) {
    std::optional<Record> first;
    while ((first = nestedReader()->peek(0)) && isEmptyRow(first->fields))
        nestedReader()->skip(1);
    if (!first)
        fail(ErrorKind::Input, path, Text::tr("The file has no rows."));

    const QString place = placeInFile(path, first->line);
    m_headers = QStringList(qsizetype(first->fields.size()));
    if (layout.hasHeader) {
        if (first->fault() != Fault::None)
            fail(ErrorKind::Input, place, describeFault(*first, 0).reason + '.');
        m_headers = nestedReader()->read()->texts();
        while (m_headers.back().trimmed().isEmpty())
            m_headers.removeLast();
    }
    if (m_headers.size() > maxColumns)
        fail(ErrorKind::Input, place,
             Text::tr("The file has more than the limit of %1 columns.").arg(grouped(maxColumns)));
    for (qsizetype index = 0; index < m_headers.size(); ++index) {
        const QString name = m_headers[index].trimmed();
        m_headers[index] = name.isEmpty() ? positionalHeader(index) : name;
    }
}

bool HeaderReader::fill(Batch& batch) {
    if (!nestedReader()->readBatch(batch))
        return false;
    const auto width = size_t(m_headers.size());
    size_t kept = 0;
    for (size_t index = 0; index < batch.size(); ++index) {
        const auto fields = batch[index].fields;
        Batch::Entry entry = batch.entries[index];
        if (entry.fault == Fault::None) {
            if (isEmptyRow(fields))
                continue;
            if (fields.size() < width && !m_layout.padShortRows)
                entry.fault = Fault::TooFewFields;
            else if (fields.size() > width && !isEmptyRow(fields.subspan(width)))
                entry.fault = Fault::TooManyFields;
            else
                entry.fieldCount = std::min(width, fields.size());
        }
        batch.entries[kept++] = entry;
    }
    batch.entries.resize(kept);
    return true;
}

void HeaderReader::addErrorProperties(Error& error) const {
    Reader::addErrorProperties(error);
    error.properties.insert("headers", m_headers.join(", "));
}

} // namespace studio
