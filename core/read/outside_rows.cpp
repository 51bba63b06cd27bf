#include "core/read/outside_rows.h"

#include "core/base/text.h"
#include "core/read/format_settings.h"
#include "core/read/grid/footer_reader.h"
#include "core/read/json/json_parser.h"
#include "core/read/xml/xml_parser.h"
#include "core/read/xml/xml_text.h"

namespace studio {
namespace {

class JsonFieldFinder : public JsonEvents {
public:
    explicit JsonFieldFinder(std::string wanted) : m_wanted(std::move(wanted)) {}

    void open(bool isArray) override {
        m_arrays += isArray ? 1 : 0;
        m_path += m_starts.empty() ? "" : ".";
        m_starts.push_back(m_path.size());
    }
    void close(bool isArray) override {
        m_arrays -= isArray ? 1 : 0;
        m_path.resize(std::max<size_t>(1, m_starts.back()) - 1);
        m_starts.pop_back();
    }
    void key(std::string_view text) override { m_path.erase(m_starts.back()).append(text); }
    void scalar(std::string_view text, JsonScalar kind) override {
        if (!found && m_arrays == 0 && kind != JsonScalar::Null && m_path == m_wanted)
            found = toQString(text);
    }

    void forgetOpenLevels() { *this = JsonFieldFinder(m_wanted); }

    std::optional<QString> found;

private:
    std::string m_wanted;
    std::string m_path;
    std::vector<size_t> m_starts; // of each open level's key in the path
    int m_arrays = 0;
};

class XmlFieldFinder : public XmlEvents {
public:
    explicit XmlFieldFinder(std::string wanted) : m_wanted(std::move(wanted)) {}

    void open(std::string_view name, XmlAttributes attributes) override {
        m_sizes.push_back(m_path.size());
        m_path.append(name).append(".");
        for (const XmlAttribute& attribute : attributes.all) {
            if (!found && isWanted(m_path + '@' + std::string(attribute.name)))
                found = toQString(attribute.value);
        }
        m_text.clear();
        m_isInWanted = isWanted(std::string_view(m_path).substr(0, m_path.size() - 1));
    }
    void text(std::string_view piece) override { m_text += m_isInWanted ? piece : std::string_view(); }
    void close(std::string_view) override {
        if (std::exchange(m_isInWanted, false) && !found)
            found = toQString(m_text);
        m_path.resize(m_sizes.back());
        m_sizes.pop_back();
    }

    std::optional<QString> found;

private:
    bool isWanted(std::string_view path) const {
        return path == m_wanted || path.substr(path.find('.') + 1) == m_wanted;
    }

    std::string m_wanted;
    std::string m_path;
    std::vector<size_t> m_sizes;
    std::string m_text;
    bool m_isInWanted = false;
};

QStringList firstRowsOfSheet(OpenRequest request, const SourceFile& file, qint64 count) {
    request.format = file.format;
    request.format["skipRows"] = 0;
    request.format["skipFooter"] = 0;
    request.format["header"] = false;
    request.wantedHeaders.clear();
    const SourceFile whole = formatOfFile(*file.content, request.format).open(request, *file.content);
    QStringList lines;
    for (std::optional<Record> row; (row = whole.reader->read()) && row->line <= count;)
        lines << row->texts().join(',');
    return lines;
}

QStringList firstLinesOfText(const OpenRequest& request, const SourceFile& file, qint64 count) {
    const FileContent& content = *file.content;
    LineSource source(content.text(encodingOf(file.format)), request.path, request.chunkSize);
    QStringList lines;
    for (std::optional<std::string_view> line; lines.size() < count && (line = source.next());)
        lines << toQString(*line);
    return lines;
}

} // namespace

QStringList skippedLines(const OpenRequest& request, const SourceFile& file) {
    const bool isSheet = file.format.contains("sheet");
    QStringList lines;
    if (const qint64 count = file.format["skipRows"].toInteger(); count > 0 && file.content)
        lines = isSheet ? firstRowsOfSheet(request, file, count) : firstLinesOfText(request, file, count);
    for (const RecordView& row : footerOf(*file.reader)) {
        const std::string_view text = row.raw.substr(0, row.raw.find_last_not_of("\r\n") + 1);
        lines << (isSheet ? row.texts().join(',') : toQString(text));
    }
    return lines;
}

std::optional<QString> fieldFromTop(const OpenRequest& request, const SourceFile& file, const QString& path) {
    const QString type = file.format["type"].toString();
    if (!file.content || (type != "xml" && type != "json" && type != "jsonl"))
        return std::nullopt;
    const FileContent& content = *file.content;
    const auto text = content.text(encodingOf(file.format));
    if (type == "xml") {
        XmlFieldFinder finder(path.toStdString());
        for (XmlParser parser(withInvalidBytesMasked(text), request.path, finder); !finder.found && parser.advance();) {
        }
        return finder.found;
    }
    JsonFieldFinder finder(path.toStdString());
    JsonParser parser(text, request.path, type == "json" ? JsonParser::Layout::Document : JsonParser::Layout::Lines,
                      request.chunkSize, finder);
    for (std::optional<JsonParser::Step> step; !finder.found && (step = parser.advance());) {
        if (step->isBrokenLine)
            finder.forgetOpenLevels();
    }
    return finder.found;
}

std::optional<bool> hasLastLineEnd(const SourceFile& file) {
    if (!QStringList{"csv", "fixed", "jsonl"}.contains(file.format["type"].toString()))
        return std::nullopt;
    // UTF-16 and UTF-32 pad it with zeros. A packed file seems to have none, and fails if it is cut.
    std::array<char, 4> end{};
    const size_t size = file.input->readAt(std::max<qint64>(0, file.input->size() - 4), end.data(), end.size());
    const std::string_view last(end.data(), size);
    const size_t place = last.find_last_not_of('\0');
    return place != last.npos && (last[place] == '\n' || last[place] == '\r' || last[place] == '\x1A') &&
           (place + 1 == size || file.format["encoding"].toString().startsWith("utf-16", Qt::CaseInsensitive) ||
            file.format["encoding"].toString().startsWith("utf-32", Qt::CaseInsensitive));
}

} // namespace studio
