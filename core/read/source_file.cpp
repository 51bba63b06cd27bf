#include "core/read/source_file.h"

#include "core/read/csv/csv_format.h"
#include "core/read/detection/text_format.h"
#include "core/read/fixed/aligned_columns.h"
#include "core/read/fixed/fixed_format.h"
#include "core/read/format_settings.h"
#include "core/read/html/html_format.h"
#include "core/read/joined_pieces.h"
#include "core/read/json/json_format.h"
#include "core/read/mended_export.h"
#include "core/read/ods/ods_format.h"
#include "core/read/xls/xls_format.h"
#include "core/read/xlsx/xlsx_format.h"
#include "core/read/xml/xml_format.h"
#include "core/read/xmlss/xmlss_format.h"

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

SourceFile openContent(const OpenRequest& request, const std::shared_ptr<const FileContent>& content, int part) {
    auto mended = request.hasDefinition ? openAsMendedExport(request, *content) : std::nullopt;
    SourceFile file = mended ? std::move(*mended) : openAsSet(request, *content);
    file.input = content->input();
    file.content = content;
    if (file.format.contains("encoding") && !content->markedEncoding().isEmpty())
        file.format["encoding"] = content->markedEncoding();
    if (hasExportHeaders(file.reader->headers())) {
        file.kind = SourceKind::mendedRows();
        // Without a definition, the file is shown as it is.
        if (request.hasDefinition)
            readAsMendedExport(file, request);
    }
    if (file.pieces.isEmpty())
        file.pieces << Piece{.sheet = file.format.value("sheet").toString(), .headers = file.reader->headers()};
    for (Piece& piece : file.pieces) {
        piece.part = part;
        piece.member = content->member();
        piece.file = QFileInfo(content->input()->path()).fileName();
    }
    return file;
}

SourceFile openPart(const OpenRequest& request, int part) {
    std::vector<PieceOpener> members;
    for (auto& open : FileContent::eachOf(request.path, request.job, request.format)) {
        members.emplace_back([request, part, open = std::move(open)] {
            const auto content = std::make_shared<FileContent>(open());
            OpenRequest own = request;
            own.path = content->path();
            return openContent(own, content, part);
        });
    }
    return joinPieces(request, std::move(members));
}

std::vector<Format> withArchiveSettings(std::vector<Format> all) {
    for (Format& format : all)
        std::ranges::copy(archiveSettings(), std::back_inserter(format.descriptor.arguments));
    return all;
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> all =
        withArchiveSettings({csvFormat(), fixedFormat(), xlsxFormat(), xlsFormat(), odsFormat(), xmlssFormat(),
                             htmlFormat(), jsonFormat(), jsonLinesFormat(), xmlFormat()});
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
    const Format* const own = content.format();
    if (found != formats().end())
        return own != nullptr && found->openWorkbook != nullptr ? *own : *found;
    // A definition that names an element reads an XML spreadsheet as XML.
    if (own != nullptr && !(own->isMarkup && settings.contains("records")))
        return *own;
    const Format& named = formatOfPath(content.name());
    const QString id = textFormatOf(content.start(), encodingOf(settings),
                                    (named.lendsSuffixToText ? formats().front() : named).descriptor.id);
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
    std::vector<PieceOpener> parts;
    for (const QString& path : QStringList{request.path} + request.furtherParts) {
        OpenRequest one = request;
        one.path = path;
        one.furtherParts.clear();
        parts.emplace_back([one, part = int(parts.size())] { return openPart(one, part); });
    }
    return joinPieces(request, std::move(parts));
}

SourceKind kindOfFile(const OpenRequest& request) {
    const auto isMended =
        attempt([&] { return openAsMendedExport(request, FileContent(request.path, request.job)).has_value(); });
    request.job.stopIfCancelled();
    return isMended.value_or(false) ? SourceKind::mendedRows() : SourceKind();
}

} // namespace studio
