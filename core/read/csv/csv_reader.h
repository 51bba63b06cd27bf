// The tokenizer for delimited text. It knows nothing of headers: every row is a record.
#pragma once

#include "core/read/byte_source.h"
#include "core/read/empty_stretch.h"
#include "core/read/reader.h"
#include "core/read/text/byte_marks.h"

#include <functional>

namespace studio {

struct CsvDialect {
    std::string delimiter = ",";
    std::optional<char> quote = '"';
    std::optional<char> escape; // besides the doubled quote, which always works
    qint64 skipLines = 0;
    std::string comment; // what starts a line that is no row; empty for none
};

class CsvReader : public FileReader {
public:
    CsvReader(std::shared_ptr<ByteSource> text, QString path, CsvDialect dialect, size_t chunkSize = defaultChunkSize);

    bool mayKeepToLines(std::span<const qint64> lines) override;
    StrayLines strayLines() const override { return {.comments = m_comments}; }

    std::function<void(std::string_view text, qint64 line)> onComment;

protected:
    bool fill(Batch& batch) override;
    qint64 currentLine() const override { return m_line; }
    void addErrorProperties(Error& error) const override;

private:
    enum class Stop { Delimiter, RecordEnd, StrayQuote, NeedMore };

    void readChunk(Batch& batch, size_t size);
    bool isLineWanted();
    bool skipLine();
    inline bool takeLine(Batch& batch);
    bool skipComment();
    void takePlainFields(Batch& batch);
    bool takeRecord(Batch& batch);
    Stop takeField(Batch& batch, bool quotesAreText);
    Stop takeQuotedField(Batch& batch, size_t quoteAt);
    std::optional<Stop> takeTextFormula(Batch& batch, size_t equalsAt);
    Stop stopAt(size_t position);
    bool isDelimiterAt(size_t position) const;
    bool isEscapeAt(size_t position) const;
    void countLineBreakAt(size_t position);
    std::string_view unescaped(std::string_view text, bool isQuoted, Arena& arena) const;

    std::shared_ptr<ByteSource> m_source;
    CsvDialect m_dialect;
    size_t m_chunkSize;
    std::string m_leftOver; // the start of a record that the last chunk cut
    bool m_isLastChunk = false;
    bool m_wasBatchFull = false; // so that whole records are left over too
    EmptyStretch m_emptyRows;

    std::string_view m_text;
    ByteMarks m_marks;
    ByteMarks m_lineBreaks; // only while lines are skipped
    std::optional<std::span<const qint64>> m_wantedLines;
    size_t m_position = 0;
    size_t m_recordEnd = 0;
    qint64 m_line = 1;
    qint64 m_openQuoteLine = 0;
    qint64 m_comments = 0;
};

} // namespace studio
