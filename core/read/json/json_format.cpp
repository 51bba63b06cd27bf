#include "core/read/json/json_format.h"

#include "core/read/format_settings.h"
#include "core/read/json/json_reader.h"

namespace studio {
namespace {

const Settings& jsonSettings() {
    static const Settings settings{
        {.key = "records",
         .label = Text::tr("Records"),
         .description =
             Text::tr("The dotted path to the records, which may pass through arrays; empty for the top level."),
         .fallback = "",
         .example = "data.items"},
        encodingSetting(),
        decimalSeparatorSetting(),
        localeSetting()};
    return settings;
}

template <JsonParser::Layout layout>
QList<RepeatingPath> jsonPathsOf(const FileContent& content, const QJsonObject& settings, qint64 enoughRecords) {
    return findJsonPaths(content.text(encodingOf(settings)), content.path(), layout, enoughRecords);
}

template <JsonParser::Layout layout>
Outline jsonOutlineOf(const FileContent& content, const QJsonObject& settings) {
    return outlineJson(content.text(encodingOf(settings)), content.path(), layout);
}

template <JsonParser::Layout layout>
SourceFile openJson(const OpenRequest& request, const FileContent& content) {
    const QJsonObject settings = withFallbacks(request.format, jsonSettings());
    const auto open = [content, encoding = encodingOf(settings), chunkSize = request.chunkSize](const TreePass& pass) {
        return std::make_unique<JsonReader>(content.text(encoding), content.path(), layout, pass, chunkSize);
    };
    const auto findPaths = [&](qint64 enoughRecords) {
        const bool isEachLineARecord = layout == JsonParser::Layout::Lines && !request.format.contains("records");
        return isEachLineARecord ? QList<RepeatingPath>() : jsonPathsOf<layout>(content, settings, enoughRecords);
    };
    return openTreeFile({open, findPaths}, request, settings);
}

} // namespace

Format jsonFormat() {
    return {.descriptor = {ExtensionKind::Format, "json", Text::tr("JSON"),
                           Text::tr("An array of objects. Nested fields are named with dots."), jsonSettings()},
            .suffixes = {"json"},
            .open = openJson<JsonParser::Layout::Document>,
            .validate = validateEncoding,
            .hasTypedNumbers = true,
            .findPaths = jsonPathsOf<JsonParser::Layout::Document>,
            .outline = jsonOutlineOf<JsonParser::Layout::Document>};
}

Format jsonLinesFormat() {
    return {.descriptor = {ExtensionKind::Format, "jsonl", Text::tr("JSON Lines"), Text::tr("One JSON object a line."),
                           jsonSettings()},
            .suffixes = {"jsonl", "ndjson"},
            .open = openJson<JsonParser::Layout::Lines>,
            .validate = validateEncoding,
            .hasTypedNumbers = true,
            .findPaths = jsonPathsOf<JsonParser::Layout::Lines>,
            .outline = jsonOutlineOf<JsonParser::Layout::Lines>};
}

} // namespace studio
