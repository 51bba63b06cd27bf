#include "core/read/source_file.h"

#include "core/read/csv/csv_format.h"
#include "core/read/detection/text_format.h"
#include "core/read/fixed/aligned_columns.h"
#include "core/read/fixed/fixed_format.h"
#include "core/read/format_settings.h"
#include "core/read/json/json_format.h"
#include "core/read/mended_export.h"
#include "core/read/xlsx/xlsx_format.h"
#include "core/read/xml/xml_format.h"

#include <QFileInfo>

namespace studio {
namespace {

SourceFile openAsSet(const OpenRequest& request, const FileContent& content) {
    const Format& format = formatOfFile(content, request.format);
    if (const auto aligned = format.descriptor.id == "csv" ? detectAlignedColumns(content, request) : std::nullopt) {
        OpenRequest fixed = request;
        fixed.format = *aligned;
        SourceFile file = openAsSet(fixed, content);
        file.notes << Text::tr("The columns are lined up with spaces, so the file is read as fixed width. Check that "
                               "\"fields\" leaves room for longer values.");
        if (aligned->value("skipFooter") != request.format["skipFooter"])
            file.notes << Text::tr("The last line looks like a note, and \"skipFooter\" leaves it out. Every later "
                                   "file must end with one.");
        return file;
    }
    SourceFile file = format.open(request, content);
    file.format["type"] = format.descriptor.id;
    return file;
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> all{csvFormat(),  fixedFormat(),     xlsxFormat(),
                                         jsonFormat(), jsonLinesFormat(), xmlFormat()};
    return all;
}

const Format& formatOfPath(const QString& path) {
    const QString suffix = QFileInfo(withoutPackingSuffix(path)).suffix().toLower();
    const auto found =
        std::ranges::find_if(formats(), [&](const Format& format) { return format.suffixes.contains(suffix); });
    return found == formats().end() ? formats().front() : *found;
}

const Format& formatOfFile(const FileContent& content, const QJsonObject& settings) {
    const QString type = settings["type"].toString();
    const auto found = std::ranges::find(formats(), type, [](const Format& format) { return format.descriptor.id; });
    if (found != formats().end())
        return *found;
    if (content.format() != nullptr)
        return *content.format();
    const QString id = textFormatOf(content.start(), encodingOf(settings), formatOfPath(content.name()).descriptor.id);
    return *std::ranges::find(formats(), id, [](const Format& format) { return format.descriptor.id; });
}

void validateFormat(const QJsonObject& settings, const QString& place) {
    validateLocale(settings, place);
    for (const Format& format : formats()) {
        if (!settings.contains("type") || settings["type"] == format.descriptor.id)
            format.validate(settings, place);
    }
}

SourceFile openSourceFile(const OpenRequest& request) {
    const FileContent content(request.path, request.job);
    auto mended = request.hasDefinition ? openAsMendedExport(request, content) : std::nullopt;
    SourceFile file = mended ? std::move(*mended) : openAsSet(request, content);
    file.input = content.input();
    if (file.format.contains("encoding") && !content.markedEncoding().isEmpty())
        file.format["encoding"] = content.markedEncoding();
    if (hasExportHeaders(file.reader->headers())) {
        file.kind = SourceKind::mendedRows();
        // Without a definition, the file is shown as it is.
        if (request.hasDefinition)
            readAsMendedExport(file, request);
    }
    return file;
}

SourceKind kindOfFile(const OpenRequest& request) {
    const auto isMended =
        attempt([&] { return openAsMendedExport(request, FileContent(request.path, request.job)).has_value(); });
    request.job.stopIfCancelled();
    return isMended.value_or(false) ? SourceKind::mendedRows() : SourceKind();
}

} // namespace studio
