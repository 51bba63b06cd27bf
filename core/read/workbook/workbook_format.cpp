#include "core/read/workbook/workbook_format.h"

#include "core/base/text.h"
#include "core/read/detection/layout_detection.h"
#include "core/read/format_settings.h"
#include "core/read/headers.h"
#include "core/read/workbook/sheet_reader.h"

namespace studio {
namespace {

constexpr size_t sampledSheetRows = 300;

const Settings& workbookSettings() {
    static const Settings settings{
        {.key = "sheet",
         .label = Text::tr("Sheet"),
         .description = Text::tr("Its name. The first visible one unless set."),
         .example = "Prices"},
        headerSetting(),
        headerRowsSetting(),
        skipRowsSetting(),
        skipFooterSetting(),
        {.key = "trustFormulas",
         .type = SettingType::Boolean,
         .label = Text::tr("Trust formulas"),
         .description = Text::tr(
             "Takes a formula's saved 0 as its result, even in a workbook that asks to be calculated on opening."),
         .fallback = false},
        decimalSeparatorSetting(),
        localeSetting()};
    return settings;
}

qsizetype chooseSheet(const QStringList& names, const OpenRequest& request) {
    const QString wanted = request.format["sheet"].toString();
    if (wanted.isEmpty())
        return 0;
    const auto found = std::ranges::find(names, comparableHeader(wanted), comparableHeader);
    if (found == names.end())
        fail(ErrorKind::Input, request.path,
             Text::tr("The workbook has no sheet %1. \"sheet\" could be %2.").arg(quoted(wanted), quotedList(names)),
             "sheet");
    return found - names.begin();
}

SourceFile openSheetOfWorkbook(const OpenRequest& request, const FileContent& content) {
    const std::shared_ptr<Workbook> workbook = formatOfFile(content, request.format).openWorkbook(content);
    const QStringList names = workbook->sheetNames();
    const qsizetype sheet = chooseSheet(names, request);
    const auto rowsBelow = [&](qint64 skipRows) {
        return std::make_unique<SheetReader>(
            workbook, request.path,
            SheetRequest{sheet, skipRows, request.format["trustFormulas"].toBool(), request.chunkSize});
    };
    const auto firstRows = rowsBelow(request.format["skipRows"].toInt());
    GridSample sample{.isSheet = true};
    sample.readFrom(*firstRows, sampledSheetRows);
    if (sample.rows.empty() && sample.isWholeFile && names.size() > 1)
        fail(ErrorKind::Input, request.path,
             Text::tr("The sheet %1 has no rows. \"sheet\" could be %2.").arg(quoted(names[sheet]), quotedList(names)),
             "sheet");
    DetectedLayout table = detectLayout(sample, request);
    const bool lacksHeaders =
        table.layout.headerRows > 0 && !request.wantedHeaders.isEmpty() && table.headersFound == 0;
    if (lacksHeaders && names.size() > 1)
        fail(ErrorKind::Input, request.path,
             Text::tr("The sheet %1 has none of the definition's headers, such as %2. \"sheet\" could be %3.")
                 .arg(quoted(names[sheet]), quoted(request.wantedHeaders[0].value(0)), quotedList(names)),
             "sheet");
    detectFooter(sample, *firstRows, request, table);
    if (!request.format.contains("sheet") && names.size() > 1)
        table.notes << Text::tr("The sheet %1 is read. For one of %2, set \"sheet\".")
                           .arg(quoted(names[sheet]), quotedList(names.mid(1)));

    QJsonObject settings = withFallbacks(request.format, workbookSettings());
    settings["sheet"] = names[sheet];
    table.layout.writeTo(settings);
    return {.reader = std::make_unique<HeaderReader>(rowsBelow(table.layout.skipRows), request.path, table.layout),
            .format = settings,
            .notes = table.notes};
}

} // namespace

Format asWorkbookFormat(Format format) {
    format.descriptor.arguments = workbookSettings();
    format.open = openSheetOfWorkbook;
    format.validate = [](const QJsonObject&, const QString&) {};
    format.hasTypedNumbers = true;
    return format;
}

} // namespace studio
