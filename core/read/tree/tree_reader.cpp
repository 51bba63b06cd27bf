#include "core/read/tree/tree_reader.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/limits.h"

namespace studio {

TreeReader::TreeReader(const QString& path, const TreePass& pass)
    : FileReader(path), m_wanted(pass.wanted), m_recordDepth(pass.depth), m_emptyRecords(path, maxEmptyRowBytes) {
    if (goesByDepth())
        useHeaders(pass.wanted);
}

void TreeReader::useHeaders(const QStringList& headers) {
    for (const QString& header : headers)
        m_columns.emplace(header.toStdString(), m_columns.size());
    m_headers = headers;
    m_columnFacts.resize(size_t(headers.size()));
    m_isLearning = false;
}

void TreeReader::refuseLateFields(const QStringList& surveyed) {
    m_surveyed.emplace(surveyed.begin(), surveyed.end());
}

QStringList TreeReader::usefulHeaders(const QList<QStringList>& wanted) const {
    QStringList useful;
    for (qsizetype column = 0; column < m_headers.size(); ++column) {
        const QString& header = m_headers[column];
        const auto isInside = [prefix = header + '.'](const QString& other) { return other.startsWith(prefix); };
        if (m_columnFacts[size_t(column)].hasValues || std::ranges::none_of(m_headers, isInside) ||
            countWanted({header}, wanted) > 0)
            useful << header;
    }
    return useful;
}

bool TreeReader::passOver(std::string_view markup, qint64 line, Batch& batch) {
    if (!m_known.has(markup))
        return false;
    m_emptyRecords.end();
    batch.entries.push_back({.line = line, .isPassedOver = true});
    return true;
}

void TreeReader::noteMarkup(std::string_view markup, size_t sizeBefore, Batch& batch) {
    if (batch.size() == sizeBefore + 1 && batch[sizeBefore].fault() == Fault::None && isValidUtf8(markup))
        batch.entries.back().raw = batch.arena.copy(markup);
}

void TreeReader::startRecord(qint64 line) {
    m_record.clear();
    m_recordLine = line;
    m_isRecordEmpty = true;
    m_repeatedName.clear();
}

std::optional<size_t> TreeReader::columnOf(const std::string& name) {
    if (goesByDepth())
        return m_wanted.find(name).index;
    if (const auto known = m_columns.find(name); known != m_columns.end())
        return known->second;
    if (!isValidUtf8(name))
        fail(ErrorKind::Input, placeOfRecord(), describeFault({.raw = name}, 0).reason + '.', "encoding");
    if (!m_isLearning)
        return std::nullopt;
    if (m_headers.size() == maxColumns)
        failAsTooManyColumns(placeOfRecord());
    m_headers << toQString(name);
    m_columnFacts.emplace_back();
    return m_columns.emplace(name, m_columns.size()).first->second;
}

std::optional<size_t> TreeReader::columnForValue(const std::string& name, std::string_view text) {
    const auto column = columnOf(name);
    if (!column && m_surveyed && (!trimmed(text).empty() || !m_surveyed->contains(toQString(name))))
        throw Failure({.kind = ErrorKind::Input,
                       .place = placeOfRecord(),
                       .cause = Text::tr("The field %1 first appears here.").arg(quoted(toQString(name))),
                       .properties = {{"lateField", "true"}}});
    if (!column)
        return std::nullopt;
    if (m_record.bytes() + text.size() > maxRecordBytes)
        failAsRecordTooLong(placeOfRecord());
    m_columnFacts[*column].firstMet = std::min(m_columnFacts[*column].firstMet, m_counts[size_t(m_recordDepth)]);
    if (!trimmed(text).empty()) {
        m_columnFacts[*column].hasValues = true;
        m_isRecordEmpty = false;
    }
    return column;
}

void TreeReader::putField(const std::string& name, std::string_view text, FieldKind kind) {
    const auto column = columnForValue(name, text);
    if (!column)
        return;
    if (!m_record.has(*column))
        m_record.set(*column, text, kind);
    else if (m_record.text(*column) != text)
        m_repeatedName = name;
}

std::optional<size_t> TreeReader::putInList(const std::string& name, std::string_view text, size_t position) {
    const auto column = columnForValue(name, text);
    if (!column)
        return std::nullopt;
    const bool isFirst = !m_record.has(*column);
    if (isFirst) {
        m_record.set(*column, position == 0 ? text : "[null]");
        m_columnFacts[*column].listSize = position == 0 ? 0 : 1;
    }
    if (!isFirst || position > 0)
        extendList(*column, position, text);
    return isFirst ? column : std::nullopt;
}

void TreeReader::padList(size_t column, size_t size) {
    if (size > std::max<size_t>(1, m_columnFacts[column].listSize))
        extendList(column, size, std::nullopt);
}

// The field becomes a JSON array, as a list in a JSON record is.
void TreeReader::extendList(size_t column, size_t nullsUpTo, std::optional<std::string_view> text) {
    const auto append = [this](std::string_view item) {
        if (isValidUtf8(item))
            appendJsonString(m_item, trimmed(item));
        else
            m_item += item; // so that the row stays a bad one
    };
    size_t& size = m_columnFacts[column].listSize;
    m_item.clear();
    size_t dropped = 1;
    if (size == 0) {
        size = 1;
        dropped = m_record.text(column).size();
        m_item += '[';
        append(m_record.text(column));
    }
    for (; size < nullsUpTo; ++size)
        m_item += ",null";
    if (text) {
        ++size;
        m_item += ',';
        append(*text);
    }
    m_item += ']';
    m_record.extend(column, dropped, m_item);
    if (m_record.bytes() > maxRecordBytes)
        failAsRecordTooLong(placeOfRecord());
}

void TreeReader::noteEnclosures(const Batch& batch, int recordDepth) {
    m_enclosures.resize(batch.size() * m_trackedSteps.size());
    for (const int steps : m_trackedSteps) {
        const int outer = std::max(0, recordDepth - steps);
        m_enclosures.push_back({outer, m_counts[size_t(outer)]});
    }
}

void TreeReader::endRecord(Batch& batch) {
    if (!m_repeatedName.empty())
        m_record.set(size_t(m_headers.size()), m_repeatedName);
    if (m_isRecordEmpty) {
        if (!goesByDepth())
            m_emptyRecords.addRow(m_record.bytes(), m_recordLine);
        return;
    }
    m_emptyRecords.end();
    noteEnclosures(batch, m_depth);
    m_record.finish(batch, goesByDepth() ? m_counts[size_t(m_depth)] : m_recordLine,
                    m_repeatedName.empty() ? Fault::None : Fault::RepeatedField);
}

void TreeReader::addUnparsable(std::string_view text, qint64 line, Batch& batch) {
    if (goesByDepth())
        return;
    m_record.clear();
    m_record.set(size_t(m_headers.size()), text);
    noteEnclosures(batch, 0);
    m_record.finish(batch, line, Fault::Unparsable);
}

} // namespace studio
