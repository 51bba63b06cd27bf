#include "core/read/fixed/fixed_reader.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/text/decoded_text.h"

namespace studio {
namespace {

class FilledRowReader : public Reader {
public:
    explicit FilledRowReader(std::unique_ptr<Reader> rows) : Reader(std::move(rows)) {}

protected:
    bool fill(Batch& batch) override {
        const bool hasRows = nestedReader()->readBatch(batch);
        std::erase_if(batch.entries, [&](const Batch::Entry& entry) {
            return isEmptyRow(std::span(batch.fields).subspan(entry.firstField, entry.fieldCount));
        });
        return hasRows;
    }
};

} // namespace

FixedReader::FixedReader(std::shared_ptr<ByteSource> text, const QString& path, FixedLayout layout, size_t chunkSize)
    : FileReader(path), m_lines(std::move(text), path, chunkSize), m_emptyRows(path, maxEmptyRowBytes),
      m_layout(std::move(layout)), m_chunkSize(chunkSize),
      m_encoder(m_layout.countedEncoding.isEmpty() ? "UTF-8" : m_layout.countedEncoding.constData()) {}

bool FixedReader::fill(Batch& batch) {
    std::optional<std::string_view> line;
    for (size_t bytes = 0; bytes < m_chunkSize && (line = m_lines.next());) {
        bytes += line->size() + m_layout.spans.size();
        if (m_lines.number() > m_layout.skipLines)
            addRecord(batch.arena.copy(*line), batch);
    }
    m_emptyRows.addRowsOf(batch);
    return line.has_value();
}

void FixedReader::addRecord(std::string_view line, Batch& batch) {
    const bool isPlain = std::ranges::all_of(line, [](char c) { return (c & 0x80) == 0; }) && placesOf(" ") == 1;
    if (!isPlain)
        measure(line);
    const auto offsetOf = [&](size_t place) {
        return isPlain ? std::min(place, line.size()) : place < m_offsets.size() ? m_offsets[place] : line.size();
    };
    Batch::Entry entry{batch.fields.size(), m_layout.spans.size(), line, m_lines.number()};
    for (const FixedLayout::Span& span : m_layout.spans) {
        size_t start = span.start;
        size_t end = span.start + span.width;
        for (size_t* place : {&start, &end}) {
            for (; offsetOf(*place) == line.npos; ++*place)
                entry.fault = Fault::CutCharacter;
        }
        batch.fields.emplace_back(line.substr(offsetOf(start), offsetOf(end) - offsetOf(start)));
    }
    batch.entries.push_back(entry);
}

void FixedReader::measure(std::string_view line) {
    size_t places = 0;
    for (const FixedLayout::Span& span : m_layout.spans)
        places = std::max(places, span.start + span.width + 1);
    m_offsets.clear();
    // Up to the first character that starts past the last field.
    for (size_t at = 0, last = 0; at < line.size() && last < places;) {
        last = m_offsets.size();
        const size_t size = std::max<size_t>(1, leadingCharacterLength(line.substr(at)));
        m_offsets.push_back(at);
        m_offsets.resize(m_offsets.size() + placesOf(line.substr(at, size)) - 1, line.npos);
        at += size;
    }
}

size_t FixedReader::placesOf(std::string_view character) {
    if (m_layout.countedEncoding.isEmpty() || (character.size() == 1 && (character[0] & 0x80) != 0))
        return 1;
    size_t& size = m_encodedSizes[std::string(character)];
    if (size == 0)
        size = std::max<size_t>(1, size_t(QByteArray(m_encoder(toQString(character))).size()));
    return size;
}

std::unique_ptr<Reader> withoutEmptyRows(std::unique_ptr<Reader> rows) {
    return std::make_unique<FilledRowReader>(std::move(rows));
}

} // namespace studio
