// Text as physical lines, which end with LF, CRLF or CR.
#pragma once

#include "core/read/byte_source.h"
#include "core/read/text/byte_marks.h"

#include <optional>
#include <span>

namespace studio {

class LineSource {
public:
    // What becomes of a line that is longer than a chunk.
    enum class LongLines { Whole, InPieces };

    LineSource(std::shared_ptr<ByteSource> text, QString path, size_t chunkSize,
               LongLines longLines = LongLines::Whole);

    // Without its line break, and valid until the next call. Null at the end.
    std::optional<std::string_view> next();
    // Fills the start of `lines` with the next ones, as far as they are at hand. It reads none.
    std::span<std::string_view> peek(std::span<std::string_view> lines) const;
    // Of the latest line or piece, from 1.
    qint64 number() const { return m_number; }
    // False if more pieces of the latest line may follow, or if the text ended instead.
    bool hasLineEnded() const { return m_hasLineEnded; }

private:
    void readChunk();

    std::shared_ptr<ByteSource> m_source;
    QString m_path;
    size_t m_chunkSize;
    LongLines m_longLines;
    std::string m_text;
    ByteMarks m_breaks;
    size_t m_position = 0;
    qint64 m_number = 0;
    bool m_hasLineEnded = true;
    bool m_isLastChunk = false;
};

} // namespace studio
