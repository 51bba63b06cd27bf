#include "core/read/workbook/workbook_format.h"

#include "core/base/text.h"
#include "core/read/detection/layout_detection.h"
#include "core/read/format_settings.h"

#include "core/read/joined_pieces.h"
#include "core/read/workbook/sheet_choice.h"
#include "core/read/workbook/sheet_reader.h"

namespace studio {
namespace {

constexpr size_t sampledSheetRows = 300;

const Settings& workbookSettings() {
    static const Settings settings{
        {.key = "sheet",
         .type = SettingType::TextOrList,
         .label = Text::tr("Sheets"),
         .description = Text::tr("Names, or patterns with *. Several read as one file. Unless set, it is the first "
                                 "visible sheet that has the headers."),
         .example = "Prices"},
        headerSetting(),
        headerRowsSetting(),
        skipRowsSetting(),
        skipFooterSetting(),
        {.key = "fillMerged",
         .type = SettingType::Boolean,
         .label = Text::tr("Fill merged cells"),
         .description = Text::tr("Gives each cell of a merged range its value, and not only the first."),
         .fallback = false},
        {.key = "hiddenRows",
         .type = SettingType::Choice,
         .label = Text::tr("Hidden rows"),
         .description = Text::tr("Unless set, they are read, each with a warning."),
         .choices = {"read", "skip"}},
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

// It goes above the header's reader, so that hiding a title or a total does not move the table.
class ShownRowsReader : public Reader {
public:
    explicit ShownRowsReader(std::unique_ptr<Reader> rows) : Reader(std::move(rows)) {}

protected:
    bool fill(Batch& batch) override {
        const bool hasRows = nestedReader()->readBatch(batch);
        std::erase_if(batch.entries, [](const Batch::Entry& entry) { return entry.isHidden; });
        return hasRows;
    }
};

// The first rows of a sheet, and the table that they show.
class SampledSheet {
public:
    SampledSheet(std::shared_ptr<Workbook> workbook, qsizetype sheet, OpenRequest request)
        : m_workbook(std::move(workbook)), m_sheet(sheet), m_name(m_workbook->tabs()[sheet].name),
          m_request(std::move(request)), m_firstRows(rowsBelow(m_request.format["skipRows"].toInt(), {})) {
        m_sample.readFrom(*m_firstRows, sampledSheetRows);
        m_table = detectLayout(m_sample, m_request);
    }

    // How well it could be the sheet that is meant, up to 1. Without headers to look for, any table is, and a note is
    // not.
    double fit() const {
        if (looksForHeaders())
            return double(m_table.headersFound) / double(m_request.wantedHeaders.size());
        const auto wideRows =
            std::ranges::count_if(m_sample.rows, [](const SampledRow& row) { return row.filled > 1; });
        // A definition without headers cannot tell one sheet from another.
        if (m_request.hasDefinition)
            return 1;
        constexpr double fitOfACover = 0.5;
        return wideRows <= 1 ? 0 : looksLikeACover() ? fitOfACover : 1;
    }

    // A title over a few labels, each with its value.
    bool looksLikeACover() const {
        constexpr size_t mostRows = 6;
        const std::vector<SampledRow>& rows = m_sample.rows;
        return rows.size() <= mostRows && rows.front().filled == 1 &&
               std::ranges::all_of(rows, [](const SampledRow& row) { return row.filled <= 2; });
    }

    SourceFile open(bool isUnnamed) {
        QStringList names = sheetNamesOf(*m_workbook);
        if (names.size() > 1)
            refuseIfNoTable(names);
        detectFooter(m_sample, *m_firstRows, m_request, m_table);
        names.removeOne(m_name);
        if (isUnnamed && !names.isEmpty())
            m_table.notes << Text::tr("The sheet %1 is read. For one of %2, set \"sheet\".")
                                 .arg(quoted(m_name), quotedList(names));

        QJsonObject settings = withFallbacks(m_request.format, workbookSettings());
        settings["sheet"] = m_name;
        const TableLayout& layout = m_table.layout;
        layout.writeTo(settings);
        std::vector<MergedRange> merges;
        if (m_request.format["fillMerged"].toBool(m_request.looksForMerges))
            merges = mergesOf(*m_workbook, m_sheet, m_request.path);
        if (!merges.empty())
            settings["fillMerged"] = true;
        // The header has its own way with merged cells.
        const qint64 top = m_sample.rows.empty() ? 1 : m_sample.rows[m_table.firstRow].record.line;
        std::erase_if(merges, [&](const MergedRange& range) { return range.firstRow < top + layout.headerRows; });
        std::unique_ptr<Reader> reader =
            std::make_unique<HeaderReader>(rowsBelow(layout.skipRows, std::move(merges)), m_request.path, layout);
        if (m_request.format["hiddenRows"] == "skip")
            reader = std::make_unique<ShownRowsReader>(std::move(reader));
        return {.reader = std::move(reader), .format = settings, .notes = m_table.notes};
    }

private:
    bool looksForHeaders() const { return m_table.layout.headerRows > 0 && !m_request.wantedHeaders.isEmpty(); }

    std::unique_ptr<Reader> rowsBelow(qint64 skipRows, std::vector<MergedRange> merges) const {
        return std::make_unique<SheetReader>(m_workbook, m_request.path,
                                             SheetRequest{.sheet = m_sheet,
                                                          .skipRows = skipRows,
                                                          .trustsFormulas = m_request.format["trustFormulas"].toBool(),
                                                          .chunkSize = m_request.chunkSize,
                                                          .marksHiddenRows = m_request.format["hiddenRows"] != "read",
                                                          .merges = std::move(merges)});
    }

    void refuseIfNoTable(const QStringList& names) const {
        if (m_sample.rows.empty() && m_sample.isWholeFile)
            fail(ErrorKind::Input, m_request.path,
                 Text::tr("The sheet %1 has no rows. \"sheet\" could be %2.").arg(quoted(m_name), quotedList(names)),
                 "sheet");
        if (looksForHeaders() && m_table.headersFound == 0)
            fail(ErrorKind::Input, m_request.path,
                 Text::tr("The sheet %1 has none of the definition's headers, such as %2. \"sheet\" could be %3.")
                     .arg(quoted(m_name), quoted(m_request.wantedHeaders[0].value(0)), quotedList(names)),
                 "sheet");
    }

    std::shared_ptr<Workbook> m_workbook;
    qsizetype m_sheet;
    QString m_name;
    const OpenRequest m_request; // or asking for a setting would add it
    std::unique_ptr<Reader> m_firstRows;
    GridSample m_sample{.isSheet = true};
    DetectedLayout m_table;
};

SourceFile openFittestSheet(const std::shared_ptr<Workbook>& workbook, const QList<qsizetype>& candidates,
                            const OpenRequest& request) {
    std::optional<SampledSheet> best;
    for (const qsizetype sheet : candidates) {
        request.job.stopIfCancelled();
        SampledSheet sampled(workbook, sheet, request);
        if (!best || sampled.fit() > best->fit())
            best.emplace(std::move(sampled));
        if (best->fit() == 1)
            break;
    }
    return best.value().open(true);
}

SourceFile openSheetsOfWorkbook(const OpenRequest& request, const FileContent& content) {
    const std::shared_ptr<Workbook> workbook = formatOfFile(content, request.format).openWorkbook(content);
    const SheetChoice choice = chooseSheets(*workbook, request);
    if (choice.isOpen)
        return openFittestSheet(workbook, choice.sheets, request);
    std::vector<PieceOpener> openers;
    for (const qsizetype sheet : choice.sheets)
        openers.emplace_back([workbook, sheet, request] { return SampledSheet(workbook, sheet, request).open(false); });
    SourceFile file = joinPieces(request, std::move(openers));
    file.notes << choice.notes;
    return file;
}

} // namespace

Format asWorkbookFormat(Format format) {
    format.descriptor.arguments = workbookSettings();
    format.open = openSheetsOfWorkbook;
    format.validate = [](const QJsonObject&, const QString&) {};
    format.hasTypedNumbers = true;
    return format;
}

} // namespace studio
