// JSON as a stream of events, with each number's own digits.
#pragma once

#include "core/read/empty_stretch.h"
#include "core/read/text/line_source.h"

namespace studio {

enum class JsonScalar { String, Number, Boolean, Null };

class JsonEvents {
public:
    virtual ~JsonEvents() = default;
    virtual void open(bool isArray) = 0;
    virtual void close(bool isArray) = 0;
    virtual void key(std::string_view text) = 0;
    virtual void scalar(std::string_view text, JsonScalar kind) = 0;
};

class JsonParser {
public:
    // One document may span lines, or each line is a document of its own.
    enum class Layout { Document, Lines };

    JsonParser(std::shared_ptr<ByteSource> text, const QString& path, Layout layout, size_t chunkSize,
               JsonEvents& events);
    ~JsonParser();
    Q_DISABLE_COPY_MOVE(JsonParser)

    struct Step {
        std::string_view text;
        bool isBrokenLine = false; // its events so far mean nothing; a broken document fails instead
        bool isPassedOver = false;
    };
    // Parses one line, or a piece of a long one. Null at the end.
    // A whole line that `passesOver` takes is not parsed.
    std::optional<Step> advance(const std::function<bool(std::string_view)>& passesOver = {});
    qint64 line() const { return m_lines.number(); }
    const LineSource& lines() const { return m_lines; }

private:
    struct Library;

    void parsePiece(std::string_view text);
    bool parseLine(std::string_view text);
    void finishDocument();
    void countEmptyMarkup(const Step& step);

    LineSource m_lines;
    QString m_path;
    Layout m_layout;
    std::unique_ptr<Library> m_library;
    EmptyStretch m_emptyMarkup;
    bool m_isInDocument = false;
    bool m_hasText = false;
};

} // namespace studio
