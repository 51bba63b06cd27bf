#include "core/read/fixed/fixed_format.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/read/fixed/fixed_reader.h"
#include "core/read/format_settings.h"
#include "core/read/grid/footer_reader.h"
#include "core/read/headers.h"
#include "core/read/limits.h"

#include <QJsonArray>

namespace studio {
namespace {

const Settings& fixedSettings() {
    static const Settings field{{.key = "name",
                                 .label = Text::tr("Name"),
                                 .description = Text::tr("The header that columns know the field by."),
                                 .required = true},
                                {.key = "start",
                                 .type = SettingType::Integer,
                                 .label = Text::tr("Start"),
                                 .description = Text::tr("The field's first place in the line, from 1."),
                                 .required = true,
                                 .minimum = 1},
                                {.key = "width",
                                 .type = SettingType::Integer,
                                 .label = Text::tr("Width"),
                                 .description = Text::tr("How many places the field takes."),
                                 .required = true,
                                 .minimum = 1}};
    static const Settings settings{{.key = "fields",
                                    .type = SettingType::ObjectList,
                                    .label = Text::tr("Fields"),
                                    .description = Text::tr("Where each field stands. Other text is ignored."),
                                    .required = true,
                                    .children = field},
                                   {.key = "widthUnit",
                                    .type = SettingType::Choice,
                                    .label = Text::tr("Widths count"),
                                    .description = Text::tr("Characters, or bytes in the file's encoding."),
                                    .fallback = "characters",
                                    .choices = {"characters", "bytes"}},
                                   skipRowsSetting(),
                                   skipFooterSetting(),
                                   commentSetting(),
                                   encodingSetting(),
                                   decimalSeparatorSetting(),
                                   localeSetting()};
    return settings;
}

void validateFixed(const QJsonObject& settings, const QString& place) {
    if (settings["fields"].toArray().size() > maxColumns)
        fail(ErrorKind::Definition, placeOf(place, "fields"),
             Text::tr("There are more than the limit of %1 fields.").arg(grouped(maxColumns)), "fields");
    if (settings.contains("fields") && !settings.contains("type"))
        fail(ErrorKind::Definition, placeOf(place, "fields"), Text::tr("\"fields\" needs the \"type\" fixed."), "type");
    validateComment(settings, place);
    validateEncoding(settings, place);
}

// The line that holds the fields' own names, with a rule under it, ends what is skipped.
qint64 findLineOfNames(Reader& lines) {
    constexpr int linesSearched = 50;
    const QStringList names = lines.headers();
    for (auto row = lines.read(); row && row->line <= linesSearched; row = lines.read()) {
        if (!std::ranges::equal(row->texts(), names, {}, comparableHeader, comparableHeader))
            continue;
        const auto next = lines.peek(0);
        return next && isRuleLine(next->raw) ? next->line : row->line;
    }
    return 0;
}

SourceFile openFixed(const OpenRequest& request, const FileContent& content) {
    QJsonObject settings = withFallbacks(request.format, fixedSettings());
    FixedLayout layout{.skipLines = settings["skipRows"].toInt(),
                       .comment = settings.value("comment").toString().toStdString()};
    for (const QJsonValue entry : settings["fields"].toArray()) {
        layout.names << entry["name"].toString();
        layout.spans.push_back(
            {size_t(std::max(entry["start"].toInt(), 1) - 1), size_t(std::max(entry["width"].toInt(), 0))});
    }
    if (layout.names.isEmpty())
        fail(ErrorKind::Definition, "fields", Text::tr("A fixed-width file needs \"fields\"."), "fields");
    const QString encoding = content.markedEncoding().isEmpty() ? encodingOf(settings) : content.markedEncoding();
    if (settings["widthUnit"] == "bytes")
        layout.countedEncoding = encoding.toUtf8();
    const auto open = [&] {
        return std::make_unique<FixedReader>(content.text(encoding), request.path, layout, request.chunkSize);
    };
    if (!request.format.contains("skipRows"))
        settings["skipRows"] = layout.skipLines = findLineOfNames(*open());
    return {.reader = onlyDataRows(withoutFooter(open(), settings["skipFooter"].toInt())), .format = settings};
}

} // namespace

Format fixedFormat() {
    return {{ExtensionKind::Format, "fixed", Text::tr("Fixed width"),
             Text::tr("Text whose fields stand at the same places in each line."), fixedSettings()},
            {},
            openFixed,
            validateFixed};
}

} // namespace studio
