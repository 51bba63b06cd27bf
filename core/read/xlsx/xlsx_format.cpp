#include "core/read/xlsx/xlsx_format.h"

#include "core/base/text.h"
#include "core/read/format_settings.h"
#include "core/read/headers.h"
#include "core/read/detection/layout_detection.h"
#include "core/read/xlsx/sheet_reader.h"

namespace studio {
namespace {

constexpr size_t sampledSheetRows = 300;

const Settings& xlsxSettings() {
    static const Settings settings{{.key = "sheet",
                                    .label = Text::tr("Sheet"),
                                    .description = Text::tr("Its name. The first visible one unless set."),
                                    .example = "Prices"},
                                   headerSetting(),
                                   headerRowsSetting(),
                                   skipRowsSetting(),
                                   skipFooterSetting(),
                                   decimalSeparatorSetting()};
    return settings;
}

Workbook::Sheet chooseSheet(const Workbook& workbook, const OpenRequest& request) {
    const QString wanted = request.format["sheet"].toString();
    if (wanted.isEmpty())
        return workbook.sheets().front();
    const auto found = std::ranges::find(workbook.sheets(), comparableHeader(wanted),
                                         [](const Workbook::Sheet& sheet) { return comparableHeader(sheet.name); });
    if (found == workbook.sheets().end())
        fail(ErrorKind::Input, request.path,
             Text::tr("The workbook has no sheet %1. \"sheet\" could be %2.")
                 .arg(quoted(wanted), quotedList(workbook.sheetNames())),
             "sheet");
    return *found;
}

SourceFile openXlsx(const OpenRequest& request, const FileContent& content) {
    const auto workbook = std::make_shared<Workbook>(content);
    const Workbook::Sheet sheet = chooseSheet(*workbook, request);
    const auto rowsBelow = [&](qint64 skipRows) {
        return std::make_unique<SheetReader>(workbook, sheet.part, request.path, skipRows, request.chunkSize);
    };
    const auto firstRows = rowsBelow(request.format["skipRows"].toInt());
    GridSample sample{.isSheet = true};
    sample.readFrom(*firstRows, sampledSheetRows);
    if (sample.rows.empty() && sample.isWholeFile && workbook->sheets().size() > 1)
        fail(ErrorKind::Input, request.path,
             Text::tr("The sheet %1 has no rows. \"sheet\" could be %2.")
                 .arg(quoted(sheet.name), quotedList(workbook->sheetNames())),
             "sheet");
    DetectedLayout table = detectLayout(sample, request);
    const bool lacksHeaders =
        table.layout.headerRows > 0 && !request.wantedHeaders.isEmpty() && table.headersFound == 0;
    if (lacksHeaders && workbook->sheets().size() > 1)
        fail(
            ErrorKind::Input, request.path,
            Text::tr("The sheet %1 has none of the definition's headers, such as %2. \"sheet\" could be %3.")
                .arg(quoted(sheet.name), quoted(request.wantedHeaders[0].value(0)), quotedList(workbook->sheetNames())),
            "sheet");
    detectFooter(sample, *firstRows, request, table);
    if (!request.format.contains("sheet") && workbook->sheets().size() > 1)
        table.notes << Text::tr("The sheet %1 is read. For one of %2, set \"sheet\".")
                           .arg(quoted(sheet.name), quotedList(workbook->sheetNames().mid(1)));

    QJsonObject settings = withFallbacks(request.format, xlsxSettings());
    settings["sheet"] = sheet.name;
    table.layout.writeTo(settings);
    return {.reader = std::make_unique<HeaderReader>(rowsBelow(table.layout.skipRows), request.path, table.layout),
            .format = settings,
            .notes = table.notes};
}

} // namespace

Format xlsxFormat() {
    return {.descriptor = {ExtensionKind::Format, "xlsx", Text::tr("Excel workbook"),
                           Text::tr("One sheet of an .xlsx file."), xlsxSettings()},
            .suffixes = {"xlsx", "xlsm"},
            .open = openXlsx,
            .validate = [](const QJsonObject&, const QString&) {},
            .hasTypedNumbers = true};
}

} // namespace studio
