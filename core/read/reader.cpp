#include "core/read/reader.h"

namespace studio {

std::optional<Record> Reader::read() {
    std::optional<Record> record;
    if (m_buffer.empty()) {
        record = nextFromFormat();
    } else {
        record = std::move(m_buffer.front());
        m_buffer.pop_front();
    }
    m_isExhausted = !record;
    m_recordCount += record ? 1 : 0;
    return record;
}

std::optional<Record> Reader::peek(size_t index) {
    while (m_buffer.size() <= index) {
        auto record = nextFromFormat();
        if (!record)
            return std::nullopt;
        push(std::move(*record));
    }
    return m_buffer[index];
}

void Reader::push(Record record) {
    m_buffer.push_back(std::move(record));
    m_isExhausted = false;
}

qint64 Reader::skip(qint64 count) {
    qint64 skipped = 0;
    while (skipped < count && read())
        ++skipped;
    return skipped;
}

bool Reader::readBatch(Batch& batch) {
    if (available() > 0) {
        batch.clear();
        while (available() > 0)
            batch.appendCopy(*read());
        return true;
    }
    m_isExhausted = !fillNonEmpty(batch);
    m_recordCount += qint64(batch.size());
    m_formatRecordCount += qint64(batch.size());
    return !m_isExhausted;
}

size_t Reader::available() const {
    return m_buffer.size() + (m_batch ? m_batch->size() - m_nextInBatch : 0);
}

Reader& Reader::rootReader() {
    return m_nested ? m_nested->rootReader() : *this;
}

QStringList Reader::headers() const {
    return m_nested ? m_nested->headers() : QStringList();
}

StrayLines Reader::strayLines() const {
    return m_nested ? m_nested->strayLines() : StrayLines();
}

bool Reader::isLineageSupported() const {
    return m_nested && m_nested->isLineageSupported();
}

void Reader::setSaveLineage(bool save) {
    if (save && !isLineageSupported())
        fail(ErrorKind::Usage, {}, Text::tr("This reader cannot tell where its records come from."));
    m_isSavingLineage = save;
}

void Reader::addLineage(Lineage& lineage) const {
    if (m_nested)
        m_nested->addLineage(lineage);
}

void Reader::addErrorProperties(Error& error) const {
    error.properties.insert("recordCount", QString::number(m_recordCount));
}

bool Reader::fillNonEmpty(Batch& batch) {
    batch.clear();
    // A broken file must never pass for one that has ended.
    if (m_failure)
        throw Failure(*m_failure);
    while (!m_hasFormatEnded && batch.size() == 0) {
        batch.clear();
        auto hasMore = attempt([&] { return fill(batch); });
        if (!hasMore) {
            batch.clear();
            addErrorProperties(hasMore.error());
            m_failure = hasMore.error();
            throw Failure(*m_failure);
        }
        m_hasFormatEnded = !*hasMore;
    }
    return batch.size() > 0;
}

std::optional<Record> Reader::nextFromFormat() {
    if (!m_batch || m_nextInBatch == m_batch->size()) {
        if (m_batch.use_count() != 1)
            m_batch = std::make_shared<Batch>();
        m_nextInBatch = 0;
        if (!fillNonEmpty(*m_batch))
            return std::nullopt;
    }
    Record record(m_batch, m_nextInBatch++);
    if (m_isSavingLineage) {
        Lineage lineage{.line = record.line, .recordNumber = m_formatRecordCount};
        const QStringList names = headers();
        for (int index = 0; index < int(record.fields.size()); ++index)
            lineage.fields << FieldLineage{index, names.value(index)};
        addLineage(lineage);
        record.lineage = std::make_shared<Lineage>(std::move(lineage));
    }
    ++m_formatRecordCount;
    return record;
}

void FileReader::addErrorProperties(Error& error) const {
    Reader::addErrorProperties(error);
    error.properties.insert("file", m_path);
    error.properties.insert("line", QString::number(currentLine()));
}

} // namespace studio
