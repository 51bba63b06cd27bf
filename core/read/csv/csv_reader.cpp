#include "core/read/csv/csv_reader.h"

#include "core/base/text.h"
#include "core/read/csv/text_formula.h"
#include "core/read/limits.h"

namespace studio {
namespace {

// Above maxColumns, since a spreadsheet may save all of its 16,384 columns as empty fields.
constexpr size_t mostFieldsInARow = 20'000;
// Reached only in a chunk that grew for a long record, and found short ones after it.
constexpr size_t mostFieldsInABatch = 1'000'000;

bool isLineBreak(char c) {
    return c == '\n' || c == '\r';
}

} // namespace

CsvReader::CsvReader(std::shared_ptr<ByteSource> text, QString path, CsvDialect dialect, size_t chunkSize)
    : FileReader(std::move(path)), m_source(std::move(text)), m_dialect(std::move(dialect)), m_chunkSize(chunkSize),
      m_emptyRows(this->path(), maxEmptyRowBytes) {}

bool CsvReader::fill(Batch& batch) {
    if (m_leftOver.size() > maxRecordBytes && !m_wasBatchFull) {
        if (m_openQuoteLine > 0)
            fail(ErrorKind::Input, placeInFile(path(), m_openQuoteLine),
                 Text::tr("A quote opens here and does not close within the limit of %1 MB a record.")
                     .arg(maxRecordBytes >> 20));
        failAsRecordTooLong(placeInFile(path(), m_line));
    }
    // A long record doubles the chunk each time, so it is scanned only a few times.
    const size_t wanted = std::min(std::max(m_chunkSize, m_leftOver.size()), maxRecordBytes + 2 - m_leftOver.size());
    readChunk(batch, m_wasBatchFull ? 0 : wanted);
    while (m_position < m_text.size() && batch.fields.size() < mostFieldsInABatch && takeLine(batch)) {
    }
    m_wasBatchFull = batch.fields.size() >= mostFieldsInABatch;
    m_emptyRows.addRowsOf(batch);
    m_leftOver = batch.bytes.view().substr(m_position);
    if (!m_isLastChunk || m_leftOver.empty())
        return !m_isLastChunk;
    // The rows before the open quote are delivered first; the next call fails.
    if (batch.size() == 0)
        fail(ErrorKind::Input, placeInFile(path(), m_openQuoteLine),
             Text::tr("A quote opens here and never closes. The file may be cut off."));
    return true;
}

void CsvReader::readChunk(Batch& batch, size_t size) {
    batch.bytes.putRaw(m_leftOver);
    const size_t count = m_source->readFully(batch.bytes.extend(size), size);
    batch.bytes.truncate(m_leftOver.size() + count);
    m_isLastChunk = size > 0 ? count == 0 : m_isLastChunk;
    m_text = batch.bytes.view();
    // A CR at the end may be half of a CRLF.
    if (!m_isLastChunk && m_text.ends_with('\r'))
        m_text.remove_suffix(1);
    m_marks.scan(m_text, {'\n', '\r', m_dialect.delimiter.front(), m_dialect.quote.value_or('\n'),
                          m_dialect.escape.value_or('\n')});
    if (m_wantedLines || m_line <= m_dialect.skipLines || !m_dialect.comment.empty())
        m_lineBreaks.scan(m_text, {'\n', '\r', '\n', '\n', '\n'});
    m_position = 0;
}

bool CsvReader::mayKeepToLines(std::span<const qint64> lines) {
    m_wantedLines = lines;
    return true;
}

bool CsvReader::isLineWanted() {
    if (!m_wantedLines)
        return m_line > m_dialect.skipLines;
    while (!m_wantedLines->empty() && m_wantedLines->front() < m_line)
        m_wantedLines = m_wantedLines->subspan(1);
    return !m_wantedLines->empty() && m_wantedLines->front() == m_line;
}

bool CsvReader::skipLine() {
    return stopAt(m_lineBreaks.next(m_position)) == Stop::RecordEnd;
}

// False if the line goes on in the next chunk.
inline bool CsvReader::takeLine(Batch& batch) {
    if (!isLineWanted())
        return skipLine();
    if (!m_dialect.comment.empty() && m_text.substr(m_position).starts_with(m_dialect.comment)) [[unlikely]]
        return skipComment();
    return takeRecord(batch);
}

bool CsvReader::skipComment() {
    const size_t start = m_position;
    const qint64 line = m_line;
    m_openQuoteLine = 0;
    if (!skipLine())
        return false;
    ++m_comments;
    if (onComment)
        onComment(m_text.substr(start, m_recordEnd - start), line);
    return true;
}

// Most fields end in a delimiter of one byte, with no quote or escape before it.
inline void CsvReader::takePlainFields(Batch& batch) {
    const char* const text = m_text.data();
    const size_t size = m_text.size();
    const char delimiter = m_dialect.delimiter.front();
    size_t start = m_position;
    ByteMarks::Walk marks(m_marks, start);
    for (size_t count = 0; count <= mostFieldsInARow; ++count) {
        const size_t at = marks.next();
        if (at == size || text[at] != delimiter)
            break;
        batch.fields.emplace_back(std::string_view(text + start, at - start));
        start = at + 1;
    }
    m_position = start;
}

bool CsvReader::takeRecord(Batch& batch) {
    const size_t start = m_position;
    // Filled in place: a copy of what was just written would stall the processor.
    Batch::Entry& entry = batch.entries.emplace_back();
    entry.firstField = batch.fields.size();
    entry.line = m_line;
    m_openQuoteLine = 0;
    for (;;) {
        if (m_dialect.delimiter.size() == 1)
            takePlainFields(batch);
        if (batch.fields.size() - entry.firstField > mostFieldsInARow) [[unlikely]]
            failAsTooManyColumns(placeInFile(path(), entry.line));
        const Stop stop = takeField(batch, entry.fault == Fault::StrayQuote);
        if (stop == Stop::Delimiter)
            continue;
        if (stop == Stop::RecordEnd)
            break;
        batch.fields.resize(entry.firstField);
        m_position = start;
        m_line = entry.line;
        if (stop == Stop::NeedMore) {
            batch.entries.pop_back();
            return false;
        }
        // Read again with quotes as text, the row ends with its first line, and the damage with it.
        entry.fault = Fault::StrayQuote;
    }
    entry.fieldCount = batch.fields.size() - entry.firstField;
    entry.raw = m_text.substr(start, m_recordEnd - start);
    return true;
}

inline CsvReader::Stop CsvReader::takeField(Batch& batch, bool quotesAreText) {
    const size_t start = m_position;
    bool hasEscapes = false;
    for (size_t at = m_marks.next(start);; at = m_marks.next(at + 1)) {
        if (at == m_text.size() || isDelimiterAt(at) || isLineBreak(m_text[at])) {
            std::string_view text(m_text.data() + start, at - start);
            if (quotesAreText && text.size() >= 2 && text.front() == m_dialect.quote && text.back() == m_dialect.quote)
                text = text.substr(1, text.size() - 2);
            batch.fields.emplace_back(hasEscapes ? unescaped(text, false, batch.arena) : text);
            return stopAt(at);
        }
        if (m_text[at] == m_dialect.quote && !quotesAreText) {
            const size_t first = m_text.find_first_not_of(' ', start);
            if (first == at)
                return takeQuotedField(batch, at);
            if (const auto stop = first + 1 == at ? takeTextFormula(batch, first) : std::nullopt)
                return *stop;
        }
        if (isEscapeAt(at)) {
            hasEscapes = true;
            countLineBreakAt(++at);
        }
    }
}

CsvReader::Stop CsvReader::takeQuotedField(Batch& batch, size_t quoteAt) {
    m_openQuoteLine = m_line;
    bool hasEscapes = false;
    size_t at = m_marks.next(quoteAt + 1);
    for (;; at = m_marks.next(at + 1)) {
        if (at == m_text.size())
            return Stop::NeedMore;
        const bool isQuote = m_text[at] == m_dialect.quote;
        if (isQuote && (at + 1 == m_text.size() || m_text[at + 1] != m_dialect.quote))
            break;
        if (isQuote || isEscapeAt(at)) {
            hasEscapes = true;
            ++at;
        }
        countLineBreakAt(at);
    }
    const std::string_view text = m_text.substr(quoteAt + 1, at - quoteAt - 1);
    batch.fields.emplace_back(hasEscapes ? withoutTextFormula(unescaped(text, true, batch.arena), batch.arena) : text);

    for (++at; at < m_text.size() && !isDelimiterAt(at) && !isLineBreak(m_text[at]); ++at) {
        if (m_text[at] == ' ' || m_text[at] == '\t' || m_text[at] == '\0')
            continue;
        const bool mayBeCutDelimiter = !m_isLastChunk && m_text.size() - at < m_dialect.delimiter.size();
        return mayBeCutDelimiter ? Stop::NeedMore : Stop::StrayQuote;
    }
    m_openQuoteLine = 0;
    return stopAt(at);
}

// Null unless the whole field is such a formula, which may hold a delimiter.
std::optional<CsvReader::Stop> CsvReader::takeTextFormula(Batch& batch, size_t equalsAt) {
    if (!m_text.substr(equalsAt).starts_with("=\""))
        return std::nullopt;
    const size_t close = equalsAt + endOfTextFormula(m_text.substr(equalsAt));
    if (close < m_text.size() && m_text[close] != '"')
        return std::nullopt;
    size_t end = std::min(close + 1, m_text.size());
    while (end < m_text.size() && m_text[end] == ' ' && !isDelimiterAt(end))
        ++end;
    if (!m_isLastChunk && m_text.size() - end < m_dialect.delimiter.size())
        return Stop::NeedMore;
    if (close == m_text.size() || (end < m_text.size() && !isDelimiterAt(end) && !isLineBreak(m_text[end])))
        return std::nullopt;
    batch.fields.emplace_back(withoutTextFormula(m_text.substr(equalsAt, close + 1 - equalsAt), batch.arena));
    return stopAt(end);
}

// Moves past the delimiter, line break or end of text at this position.
inline CsvReader::Stop CsvReader::stopAt(size_t position) {
    if (position == m_text.size()) {
        if (!m_isLastChunk)
            return Stop::NeedMore;
        m_position = m_recordEnd = position;
        return Stop::RecordEnd;
    }
    if (!isLineBreak(m_text[position])) {
        m_position = position + m_dialect.delimiter.size();
        return Stop::Delimiter;
    }
    m_recordEnd = position;
    m_position = position + (m_text.substr(position).starts_with("\r\n") ? 2 : 1);
    ++m_line;
    return Stop::RecordEnd;
}

inline bool CsvReader::isDelimiterAt(size_t position) const {
    const std::string& delimiter = m_dialect.delimiter;
    return m_text[position] == delimiter.front() &&
           (delimiter.size() == 1 || m_text.substr(position).starts_with(delimiter));
}

// Before any other character the escape is text, as in C:\data.
bool CsvReader::isEscapeAt(size_t position) const {
    return m_text[position] == m_dialect.escape && position + 1 < m_text.size() &&
           m_marks.next(position + 1) == position + 1;
}

void CsvReader::countLineBreakAt(size_t position) {
    if (isLineBreak(m_text[position]) && !m_text.substr(position).starts_with("\r\n"))
        ++m_line;
}

std::string_view CsvReader::unescaped(std::string_view text, bool isQuoted, Arena& arena) const {
    const auto offset = size_t(text.data() - m_text.data());
    char* const plain = arena.allocate(text.size());
    size_t size = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        if (at + 1 < text.size() && ((isQuoted && text[at] == m_dialect.quote) || isEscapeAt(offset + at)))
            ++at;
        plain[size++] = text[at];
    }
    return {plain, size};
}

void CsvReader::addErrorProperties(Error& error) const {
    FileReader::addErrorProperties(error);
    error.properties.insert("delimiter", toQString(m_dialect.delimiter));
}

} // namespace studio
