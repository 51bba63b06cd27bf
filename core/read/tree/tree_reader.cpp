#include "core/read/tree/tree_reader.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/limits.h"

namespace studio {

TreeReader::TreeReader(const QString& path) : FileReader(path), m_emptyRecords(path, maxEmptyRowBytes) {}

void TreeReader::useHeaders(const QStringList& headers) {
    for (const QString& header : headers)
        m_columns.emplace(header.toStdString(), m_columns.size());
    m_headers = headers;
    m_hasValues.resize(size_t(headers.size()));
    m_isLearning = false;
}

QStringList TreeReader::usefulHeaders(const QList<QStringList>& wanted) const {
    QStringList useful;
    for (qsizetype column = 0; column < m_headers.size(); ++column) {
        const QString& header = m_headers[column];
        const auto isInside = [prefix = header + '.'](const QString& other) { return other.startsWith(prefix); };
        if (m_hasValues[size_t(column)] || std::ranges::none_of(m_headers, isInside) ||
            countWanted({header}, wanted) > 0)
            useful << header;
    }
    return useful;
}

void TreeReader::startRecord(qint64 line) {
    m_record.clear();
    m_recordLine = line;
    m_isRecordEmpty = true;
    m_repeatedName.clear();
    m_listColumns.clear();
}

std::optional<size_t> TreeReader::columnOf(const std::string& name) {
    if (const auto known = m_columns.find(name); known != m_columns.end())
        return known->second;
    if (!isValidUtf8(name))
        fail(ErrorKind::Input, placeOfRecord(), describeFault({.raw = name}, 0).reason + '.', "encoding");
    if (!m_isLearning)
        return std::nullopt;
    if (m_headers.size() == maxColumns)
        failAsTooManyColumns(placeOfRecord());
    m_headers << toQString(name);
    m_hasValues.push_back(false);
    return m_columns.emplace(name, m_columns.size()).first->second;
}

void TreeReader::putField(const std::string& name, std::string_view text, FieldKind kind, Repeats repeats) {
    const auto column = columnOf(name);
    if (!column)
        return;
    if (!trimmed(text).empty()) {
        m_hasValues[*column] = true;
        m_isRecordEmpty = false;
    }
    if (!m_record.has(*column))
        m_record.set(*column, text, kind);
    else if (repeats == Repeats::MakeAList)
        addToList(*column, text);
    else if (m_record.text(*column) != text)
        m_repeatedName = name;
    if (m_record.bytes() > maxRecordBytes)
        failAsRecordTooLong(placeOfRecord());
}

// The field becomes a JSON array, as a list in a JSON record is.
void TreeReader::addToList(size_t column, std::string_view text) {
    const auto append = [this](std::string_view item) {
        if (isValidUtf8(item))
            appendJsonString(m_item, trimmed(item));
        else
            m_item += item; // so that the row stays a bad one
    };
    m_item.clear();
    size_t dropped = 1;
    if (std::ranges::count(m_listColumns, column) == 0) {
        m_listColumns.push_back(column);
        dropped = m_record.text(column).size();
        m_item += '[';
        append(m_record.text(column));
    }
    m_item += ',';
    append(text);
    m_item += ']';
    m_record.extend(column, dropped, m_item);
}

void TreeReader::endRecord(Batch& batch) {
    if (!m_repeatedName.empty())
        m_record.set(size_t(m_headers.size()), m_repeatedName);
    if (m_isRecordEmpty)
        return m_emptyRecords.addRow(m_record.bytes(), m_recordLine);
    m_emptyRecords.end();
    m_record.finish(batch, m_recordLine, m_repeatedName.empty() ? Fault::None : Fault::RepeatedField);
}

void TreeReader::addUnparsable(std::string_view text, qint64 line, Batch& batch) {
    m_record.clear();
    m_record.set(size_t(m_headers.size()), text);
    m_record.finish(batch, line, Fault::Unparsable);
}

} // namespace studio
