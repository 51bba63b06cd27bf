// Cuts each line at fixed places.
#pragma once

#include "core/read/empty_stretch.h"
#include "core/read/reader.h"
#include "core/read/text/line_source.h"

#include <QStringEncoder>

#include <unordered_map>

namespace studio {

struct FixedLayout {
    struct Span {
        size_t start = 0; // from 0
        size_t width = 0;
    };
    QStringList names;
    std::vector<Span> spans;
    QByteArray countedEncoding; // whose bytes the spans count; empty if they count characters
    qint64 skipLines = 0;
    std::string comment; // what starts a line that is no row; empty for none
};

class FixedReader : public FileReader {
public:
    FixedReader(std::shared_ptr<ByteSource> text, const QString& path, FixedLayout layout, size_t chunkSize);

    QStringList headers() const override { return m_layout.names; }
    StrayLines strayLines() const override { return {.comments = m_comments}; }

protected:
    bool fill(Batch& batch) override;
    qint64 currentLine() const override { return m_lines.number(); }

private:
    void addRecord(std::string_view line, Batch& batch);
    void measure(std::string_view line);
    size_t placesOf(std::string_view character);

    LineSource m_lines;
    EmptyStretch m_emptyRows;
    FixedLayout m_layout;
    size_t m_chunkSize;
    qint64 m_comments = 0;
    QStringEncoder m_encoder;
    std::unordered_map<std::string, size_t> m_encodedSizes;
    std::vector<size_t> m_offsets; // of each place in the line; npos inside a character
};

// Such as the dashes under a header.
bool isRuleLine(std::string_view line);

// Without the empty rows, and those that repeat the fields' names.
std::unique_ptr<Reader> onlyDataRows(std::unique_ptr<Reader> rows);

} // namespace studio
