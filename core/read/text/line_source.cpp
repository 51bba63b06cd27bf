#include "core/read/text/line_source.h"

#include "core/base/error.h"
#include "core/read/limits.h"

namespace studio {

LineSource::LineSource(std::shared_ptr<ByteSource> text, QString path, size_t chunkSize, LongLines longLines)
    : m_source(std::move(text)), m_path(std::move(path)), m_chunkSize(chunkSize), m_longLines(longLines) {
    readChunk();
}

std::optional<std::string_view> LineSource::next() {
    for (;; readChunk()) {
        const std::string_view text = m_text;
        const size_t end = m_breaks.next(m_position);
        // A CR at the end may be half of a CRLF.
        const bool hasBreak = end < text.size() && (m_isLastChunk || text.substr(end) != "\r");
        const std::string_view line = text.substr(m_position, end - m_position);
        if (hasBreak || (!line.empty() && (m_isLastChunk || m_longLines == LongLines::InPieces))) {
            m_position = !hasBreak ? end : end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
            m_number += std::exchange(m_hasLineEnded, hasBreak) ? 1 : 0;
            return line;
        }
        if (m_isLastChunk)
            return std::nullopt;
        if (line.size() > maxRecordBytes)
            failAsRecordTooLong(placeInFile(m_path, m_number + 1));
    }
}

std::span<std::string_view> LineSource::peek(std::span<std::string_view> lines) const {
    const std::string_view text = m_text;
    size_t count = 0;
    for (size_t start = m_position; count < lines.size() && start < text.size(); ++count) {
        const size_t end = m_breaks.next(start);
        lines[count] = text.substr(start, end - start);
        start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return lines.first(count);
}

void LineSource::readChunk() {
    m_text.erase(0, std::exchange(m_position, 0));
    const size_t kept = m_text.size();
    // A long line doubles the chunk each time, so it is scanned only a few times.
    const size_t wanted = std::min(std::max(m_chunkSize, kept), maxRecordBytes + 2 - kept);
    m_text.resize(kept + wanted);
    m_text.resize(kept + m_source->readFully(m_text.data() + kept, wanted));
    m_isLastChunk = m_text.size() == kept;
    m_breaks.scan(m_text, {'\n', '\r', '\n', '\n', '\n'});
}

} // namespace studio
