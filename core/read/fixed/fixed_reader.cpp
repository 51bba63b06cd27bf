#include "core/read/fixed/fixed_reader.h"

#include "core/base/text.h"
#include "core/read/grid/later_headers.h"
#include "core/read/limits.h"
#include "core/read/text/decoded_text.h"

namespace studio {
namespace {

class FixedDataReader : public Reader {
public:
    explicit FixedDataReader(std::unique_ptr<Reader> rows) : Reader(std::move(rows)) {
        const QStringList names = nestedReader()->headers();
        if (names.size() > 1)
            m_laterHeaders = LaterHeaders(std::array{Record::of(names)}, size_t(names.size()));
    }

    StrayLines strayLines() const override {
        StrayLines stray = m_laterHeaders.found();
        stray.comments = nestedReader()->strayLines().comments;
        return stray;
    }

protected:
    bool fill(Batch& batch) override {
        const bool hasRows = nestedReader()->readBatch(batch);
        size_t kept = 0;
        for (size_t index = 0; index < batch.size(); ++index) {
            if (isData(batch[index]))
                batch.entries[kept++] = batch.entries[index];
        }
        batch.entries.resize(kept);
        return hasRows;
    }

private:
    bool isData(const RecordView& row) {
        if (isEmptyRow(row.fields)) {
            m_laterHeaders.noteGap();
            return false;
        }
        if (std::exchange(m_followsHeader, false) && isRuleLine(row.raw))
            return false;
        m_followsHeader = m_laterHeaders.isRepeat(row.fields, row.line);
        return !m_followsHeader;
    }

    LaterHeaders m_laterHeaders;
    bool m_followsHeader = false;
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
        if (m_lines.number() <= m_layout.skipLines)
            continue;
        // A form feed starts a page, and takes no place in the line.
        line->remove_prefix(line->starts_with('\f') ? 1 : 0);
        if (!m_layout.comment.empty() && line->starts_with(m_layout.comment))
            ++m_comments;
        else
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

bool isRuleLine(std::string_view line) {
    return line.find_first_not_of("-=+ ") == line.npos;
}

std::unique_ptr<Reader> onlyDataRows(std::unique_ptr<Reader> rows) {
    return std::make_unique<FixedDataReader>(std::move(rows));
}

} // namespace studio
