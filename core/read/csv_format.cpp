#include "core/read/csv_format.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/read/csv_detection.h"
#include "core/read/header_reader.h"

namespace studio {
namespace {

const Settings& csvSettings() {
    static const Settings settings{{.key = "delimiter",
                                    .label = Text::tr("Delimiter"),
                                    .description = Text::tr("What stands between fields. Detected unless set."),
                                    .example = ";"},
                                   {.key = "quote",
                                    .label = Text::tr("Quote"),
                                    .description = Text::tr("What encloses a field that holds a delimiter."),
                                    .fallback = "\""},
                                   {.key = "escape",
                                    .label = Text::tr("Escape"),
                                    .description = Text::tr("What makes the next quote or delimiter plain text."),
                                    .example = "\\"},
                                   {.key = "header",
                                    .type = SettingType::Boolean,
                                    .label = Text::tr("Has a header"),
                                    .description = Text::tr("Without one, the fields are column1, column2 and so on."),
                                    .fallback = true},
                                   {.key = "skipRows",
                                    .type = SettingType::Integer,
                                    .label = Text::tr("Lines above the header"),
                                    .description = Text::tr("Titles and notes to pass over. Detected unless set.")},
                                   {.key = "padShortRows",
                                    .type = SettingType::Boolean,
                                    .label = Text::tr("Pad short rows"),
                                    .description = Text::tr("Missing fields at a row's end are empty, not a fault."),
                                    .fallback = false},
                                   {.key = "encoding",
                                    .label = Text::tr("Encoding"),
                                    .description = Text::tr("A byte order mark wins over this."),
                                    .fallback = "UTF-8"},
                                   {.key = "decimalSeparator",
                                    .type = SettingType::Choice,
                                    .label = Text::tr("Decimal separator"),
                                    .description = Text::tr("Needed only for numbers such as 1,234."),
                                    .choices = {".", ","}}};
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
    if (!attempt([&] { decodedText(std::make_shared<MemorySource>(QByteArray()), all["encoding"].toString()); }))
        refuse("encoding", Text::tr("%1 is not a known encoding."));
}

CsvDialect dialectOf(const QJsonObject& settings) {
    const auto character = [&](const char* key) {
        const QByteArray text = settings[key].toString().toUtf8();
        return text.isEmpty() ? std::nullopt : std::optional(text.front());
    };
    CsvDialect dialect{settings["delimiter"].toString(",").toStdString(), character("quote"), character("escape"),
                       settings["skipRows"].toInt()};
    if (dialect.escape == dialect.quote)
        dialect.escape.reset();
    return dialect;
}

SourceFile openCsv(const OpenRequest& request) {
    QJsonObject settings = withFallbacks(request.format, csvSettings());
    const QString encoding = settings["encoding"].toString();
    const CsvDialect dialect =
        detectDialect(*decodedText(std::make_shared<InputFile>(request.path), encoding), dialectOf(settings), request);
    settings["delimiter"] = toQString(dialect.delimiter);
    settings["skipRows"] = dialect.skipLines;

    auto input = std::make_shared<InputFile>(request.path);
    auto rows = std::make_unique<CsvReader>(decodedText(input, encoding), request.path, dialect);
    const TableLayout layout{settings["header"].toBool(), settings["padShortRows"].toBool()};
    return {input, std::make_unique<HeaderReader>(std::move(rows), request.path, layout), settings};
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
