#include "core/read/csv/csv_format.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/read/csv/csv_detection.h"
#include "core/read/format_settings.h"

namespace studio {
namespace {

const Settings& csvSettings() {
    static const Settings settings{
        {.key = "delimiter",
         .label = Text::tr("Delimiter"),
         .description = Text::tr("What stands between fields; \\t is a tab. Detected unless set."),
         .example = ";"},
        {.key = "quote",
         .label = Text::tr("Quote"),
         .description = Text::tr("What encloses a field that holds a delimiter."),
         .fallback = "\""},
        {.key = "escape",
         .label = Text::tr("Escape"),
         .description = Text::tr("What makes the next quote or delimiter plain text."),
         .fallback = "",
         .example = "\\"},
        headerSetting(),
        headerRowsSetting(),
        skipRowsSetting(),
        skipFooterSetting(),
        commentSetting(),
        {.key = "padShortRows",
         .type = SettingType::Boolean,
         .label = Text::tr("Pad short rows"),
         .description = Text::tr("Missing fields at a row's end are empty, not a fault."),
         .fallback = false},
        encodingSetting(),
        decimalSeparatorSetting(),
        localeSetting()};
    return settings;
}

void validateCsv(const QJsonObject& settings, const QString& place) {
    const auto refuse = [&](const QString& key, const QString& cause) {
        fail(ErrorKind::Definition, placeOf(place, key), cause.arg(quoted(settings[key].toString())), key);
    };
    const QJsonObject all = withFallbacks(settings, csvSettings());
    for (const char* key : {"quote", "escape"}) {
        if (all[key].toString().toUtf8().size() > 1)
            refuse(key, Text::tr("%1 must be one ASCII character, or empty for none."));
    }
    const QString delimiter = all["delimiter"].toString(",");
    if (delimiter.isEmpty() || delimiter.contains('\n') || delimiter.contains('\r') || all["quote"] == delimiter ||
        all["escape"] == delimiter)
        refuse("delimiter", Text::tr("%1 cannot stand between fields."));
    if (const QString quote = all["quote"].toString(); !quote.isEmpty() && all["comment"] == quote)
        refuse("comment", Text::tr("%1 is the quote, so it cannot start a comment."));
    validateComment(settings, place);
    validateEncoding(settings, place);
}

CsvDialect dialectOf(const QJsonObject& settings) {
    const auto character = [&](const char* key) {
        const QByteArray text = settings[key].toString().toUtf8();
        return text.isEmpty() ? std::nullopt : std::optional(text.front());
    };
    CsvDialect dialect{settings["delimiter"].toString(",").replace("\\t", "\t").toStdString(), character("quote"),
                       character("escape"), settings["skipRows"].toInt(), settings["comment"].toString().toStdString()};
    if (dialect.escape == dialect.quote)
        dialect.escape.reset();
    return dialect;
}

SourceFile openCsv(const OpenRequest& request, const FileContent& content) {
    QJsonObject settings = withFallbacks(request.format, csvSettings());
    const auto [dialect, table] = detectCsv(content, dialectOf(settings), request);
    settings["delimiter"] = toQString(dialect.delimiter);
    settings["quote"] = dialect.quote ? QString(QChar(*dialect.quote)) : QString();
    settings["escape"] = dialect.escape ? QString(QChar(*dialect.escape)) : QString();
    if (!dialect.comment.empty())
        settings["comment"] = toQString(dialect.comment);
    table.layout.writeTo(settings);

    auto rows =
        std::make_unique<CsvReader>(content.text(encodingOf(settings)), request.path, dialect, request.chunkSize);
    return {.reader = std::make_unique<HeaderReader>(std::move(rows), request.path, table.layout),
            .format = settings,
            .notes = table.notes};
}

} // namespace

Format csvFormat() {
    return {{ExtensionKind::Format, "csv", Text::tr("Delimited text"),
             Text::tr("CSV, TSV and the like: one row a line."), csvSettings()},
            {"csv", "tsv", "txt"},
            openCsv,
            validateCsv};
}

} // namespace studio
