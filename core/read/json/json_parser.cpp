#include "core/read/json/json_parser.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/tree/cut_off.h"

#include <boost/json/basic_parser_impl.hpp>

namespace studio {

// Boost's parser calls these by name.
struct JsonEventRelay {
    using Code = boost::json::error_code;
    using Piece = boost::json::string_view;
    static constexpr size_t max_object_size = SIZE_MAX, max_array_size = SIZE_MAX;
    static constexpr size_t max_key_size = maxRecordBytes, max_string_size = maxRecordBytes;

    explicit JsonEventRelay(JsonEvents& receiver) : events(receiver) {}

    bool on_document_begin(Code&) { return true; }
    bool on_document_end(Code&) { return true; }
    bool on_comment_part(Piece, Code&) { return true; }
    bool on_comment(Piece, Code&) { return true; }
    bool on_array_begin(Code&) { return events.open(true), true; }
    bool on_array_end(size_t, Code&) { return events.close(true), true; }
    bool on_object_begin(Code&) { return events.open(false), true; }
    bool on_object_end(size_t, Code&) { return events.close(false), true; }
    bool on_key_part(Piece piece, size_t, Code& code) { return keep(piece, code); }
    bool on_string_part(Piece piece, size_t, Code& code) { return hasValue = true, keep(piece, code); }
    bool on_number_part(Piece piece, Code& code) { return keep(piece, code); }
    bool on_key(Piece piece, size_t, Code&) { return events.key(whole(piece)), pieces.clear(), true; }
    bool on_string(Piece piece, size_t, Code&) { return give(piece, JsonScalar::String); }
    bool on_int64(int64_t, Piece piece, Code&) { return give(piece, JsonScalar::Number); }
    bool on_uint64(uint64_t, Piece piece, Code&) { return give(piece, JsonScalar::Number); }
    bool on_double(double, Piece piece, Code&) { return give(piece, JsonScalar::Number); }
    bool on_bool(bool truth, Code&) { return give(truth ? "true" : "false", JsonScalar::Boolean); }
    bool on_null(Code&) { return give("null", JsonScalar::Null); }

    bool keep(Piece piece, Code& code) {
        if (pieces.append(piece).size() > maxRecordBytes)
            code = boost::json::error::string_too_large;
        return !code;
    }
    std::string_view whole(Piece last) {
        return pieces.empty() ? std::string_view(last) : std::string_view(pieces.append(last));
    }
    bool give(Piece last, JsonScalar kind) {
        const std::string_view text = whole(last);
        hasValue = hasValue || (kind != JsonScalar::Null && !trimmed(text).empty());
        events.scalar(text, kind);
        pieces.clear();
        return true;
    }

    JsonEvents& events;
    std::string pieces;
    bool hasValue = false; // since it was last cleared
};

namespace {

boost::json::parse_options jsonOptions() {
    boost::json::parse_options options;
    options.max_depth = maxNesting;
    options.allow_invalid_utf8 = true; // it makes a bad row, not a bad file
    return options;
}

} // namespace

struct JsonParser::Library {
    explicit Library(JsonEvents& events) : parser(jsonOptions(), events) {}

    size_t write(std::string_view text, bool hasMore) {
        return parser.write_some(hasMore, text.data(), text.size(), code);
    }
    void reset() {
        parser.reset();
        parser.handler().pieces.clear();
        code.clear();
    }
    void refuseIfPastLimit(const QString& path, qint64 line) const {
        if (code == boost::json::error::too_deep)
            failAsNestedTooDeeply(placeInFile(path, line));
        if (code == boost::json::error::string_too_large || code == boost::json::error::key_too_large)
            failAsRecordTooLong(placeInFile(path, line));
    }

    boost::json::basic_parser<JsonEventRelay> parser;
    boost::json::error_code code;
};

JsonParser::JsonParser(std::shared_ptr<ByteSource> text, const QString& path, Layout layout, size_t chunkSize,
                       JsonEvents& events)
    : m_lines(std::move(text), path, chunkSize,
              layout == Layout::Lines ? LineSource::LongLines::Whole : LineSource::LongLines::InPieces),
      m_path(path), m_layout(layout), m_library(std::make_unique<Library>(events)),
      m_emptyMarkup(path, maxEmptyMarkupBytes) {}

JsonParser::~JsonParser() = default;

std::optional<JsonParser::Step> JsonParser::advance(const std::function<bool(std::string_view)>& passesOver) {
    const auto text = m_lines.next();
    if (!text) {
        finishDocument();
        return std::nullopt;
    }
    Step step{*text};
    if (m_layout == Layout::Lines && passesOver && passesOver(*text)) {
        step.isPassedOver = m_hasText = true;
    } else if (m_layout == Layout::Lines) {
        step.isBrokenLine = !parseLine(trimmed(*text));
    } else {
        parsePiece(*text);
        if (m_lines.hasLineEnded())
            parsePiece("\n");
    }
    countEmptyMarkup(step);
    return step;
}

void JsonParser::countEmptyMarkup(const Step& step) {
    if (std::exchange(m_library->parser.handler().hasValue, false) || step.isBrokenLine || step.isPassedOver)
        m_emptyMarkup.end();
    else if (m_lines.hasLineEnded() && step.text.find_first_not_of(" \t") == step.text.npos)
        m_emptyMarkup.addRow(step.text.size(), line());
    else
        m_emptyMarkup.addBytes(step.text.size() + (m_lines.hasLineEnded() ? 1 : 0), line());
}

bool JsonParser::parseLine(std::string_view text) {
    if (text.empty())
        return true;
    if (!std::exchange(m_hasText, true) && text == "[")
        fail(ErrorKind::Input, placeInFile(m_path, line()),
             Text::tr("This is one JSON array, not JSON Lines. Set the format's \"type\" to json."), "type");
    m_library->reset();
    const size_t used = m_library->write(text, false);
    if (m_library->code)
        m_library->refuseIfPastLimit(m_path, line());
    return !m_library->code && used == text.size();
}

// Documents may follow one another, as in JSON Lines that was saved as .json.
void JsonParser::parsePiece(std::string_view text) {
    while (!text.empty()) {
        if (!m_isInDocument) {
            text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
            if (text.empty())
                return;
            m_library->reset();
            m_hasText = true;
        }
        text.remove_prefix(m_library->write(text, true));
        if (m_library->code) {
            m_library->refuseIfPastLimit(m_path, line());
            fail(ErrorKind::Input, placeInFile(m_path, line()),
                 Text::tr("This is not valid JSON (%1), near %2.")
                     .arg(QString::fromStdString(m_library->code.message()), quoted(toQString(text.substr(0, 40)))));
        }
        m_isInDocument = !m_library->parser.done();
    }
}

void JsonParser::finishDocument() {
    if (!m_hasText)
        fail(ErrorKind::Input, m_path, Text::tr("The file is empty."));
    if (!std::exchange(m_isInDocument, false))
        return;
    m_library->write("", false);
    if (m_library->code)
        failAsCutOff(placeInFile(m_path, line()),
                     Text::tr("The JSON ends before it is complete. The file may be cut off."));
}

} // namespace studio
