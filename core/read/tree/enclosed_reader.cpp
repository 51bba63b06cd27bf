#include "core/read/tree/enclosed_reader.h"

#include "core/base/text.h"

namespace studio {

OuterField OuterField::of(const QString& header) {
    OuterField field{0, header.trimmed()};
    for (; field.name.startsWith("../"); ++field.steps)
        field.name.remove(0, 3);
    return field;
}

EnclosedReader::EnclosedReader(std::unique_ptr<TreeReader> records, const QString& path, TreeOpener open,
                               const QStringList& outerHeaders)
    : Reader(std::move(records)), m_records(*reader<TreeReader>()), m_path(path), m_open(std::move(open)),
      m_outerHeaders(outerHeaders), m_ownWidth(size_t(m_records.headers().size())) {
    std::vector<int> steps;
    size_t column = m_ownWidth;
    for (const QString& header : outerHeaders) {
        const OuterField field = OuterField::of(header);
        auto group = std::ranges::find(m_groups, field.steps, &Group::steps);
        if (group == m_groups.end()) {
            group = m_groups.insert(group, {.steps = field.steps});
            steps.push_back(field.steps);
        }
        group->names << field.name;
        group->columns.push_back(column++);
    }
    m_records.trackEnclosures(steps);
}

QStringList EnclosedReader::metHeaders() const {
    std::vector<bool> isMet(size_t(m_outerHeaders.size()));
    for (const auto& [key, scout] : m_scouts) {
        const std::vector<size_t>& columns = m_groups[key.first].columns;
        for (size_t index = 0; index < columns.size(); ++index) {
            if (scout.reader->hasMet(index, scout.askedNumber))
                isMet[columns[index] - m_ownWidth] = true;
        }
    }
    QStringList met;
    for (size_t index = 0; index < isMet.size(); ++index) {
        if (isMet[index])
            met << m_outerHeaders[qsizetype(index)];
    }
    return met;
}

bool EnclosedReader::fill(Batch& batch) {
    if (m_next == m_own.size()) {
        m_next = 0;
        if (!m_records.readBatch(m_own))
            return false;
    }
    // Every record repeats the enclosing values, so few bytes of the file can make many here.
    for (size_t bytes = 0; m_next < m_own.size() && bytes < defaultChunkSize; ++m_next) {
        addRecord(m_next, batch);
        bytes += batch.entries.back().raw.size();
    }
    return true;
}

// Null if it has none of the fields.
const Record* EnclosedReader::enclosingRecord(size_t group, TreePlace place) {
    if (place.depth == 0)
        return nullptr;
    Scout& scout = m_scouts[{group, place.depth}];
    if (m_scouts.size() > maxEnclosingDepths)
        fail(ErrorKind::Input, placeInFile(m_path, m_own[m_next].line),
             Text::tr("The fields with ../ come from more than the limit of %1 levels of the file.")
                 .arg(maxEnclosingDepths));
    if (!scout.reader)
        scout.reader = m_open({.wanted = m_groups[group].names, .depth = place.depth});
    scout.askedNumber = place.number;
    while (!scout.hasEnded && (!scout.current || scout.current->line < place.number)) {
        scout.current.reset();
        scout.current = scout.reader->read();
        scout.hasEnded = !scout.current;
    }
    return scout.current && scout.current->line == place.number ? &*scout.current : nullptr;
}

void EnclosedReader::addRecord(size_t index, Batch& batch) {
    const RecordView own = m_own[index];
    // A fault's particulars stand after the last field.
    const size_t width = m_ownWidth + size_t(m_outerHeaders.size());
    Fault fault = own.shapeFault;
    for (size_t column = 0; column < own.fields.size(); ++column)
        m_record.set(column < m_ownWidth ? column : width, own.fields[column].text(), own.fields[column].kind());
    for (size_t group = 0; group < m_groups.size(); ++group) {
        const Record* outer = enclosingRecord(group, m_records.enclosure(index, group));
        if (outer == nullptr)
            continue;
        const std::vector<size_t>& columns = m_groups[group].columns;
        for (size_t field = 0; field < std::min(columns.size(), outer->fields.size()); ++field)
            m_record.set(columns[field], outer->fields[field].text(), outer->fields[field].kind());
        if (fault == Fault::None && outer->shapeFault != Fault::None) {
            fault = outer->shapeFault;
            m_record.set(
                width,
                OuterField{m_groups[group].steps, toQString(outer->fields.back().text())}.header().toStdString());
        }
    }
    if (m_record.bytes() > maxRecordBytes)
        failAsRecordTooLong(placeInFile(m_path, own.line));
    m_record.finish(batch, own.line, fault);
}

} // namespace studio
