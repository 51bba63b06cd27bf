#include "core/write/formatter.h"

#include "core/base/error.h"
#include "core/read/formula_guard.h"
#include "core/read/mended_export.h"
#include "core/write/csv_formatter.h"
#include "core/write/json_formatter.h"
#include "core/write/text_formatter.h"
#include "core/write/xlsx_formatter.h"
#include "core/write/xml_formatter.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace studio {
namespace {

class CountingCursor : public RowCursor {
public:
    CountingCursor(RowCursor& rows, const Job& job) : m_rows(rows), m_job(job) {}

    QStringList columns() const override { return m_rows.columns(); }

    bool next(std::vector<Value>& row) override {
        if (count % 4096 == 0)
            m_job.advance(Text::tr("Writing"), count, 0);
        const bool hasRow = m_rows.next(row);
        count += hasRow ? 1 : 0;
        return hasRow;
    }

    qint64 count = 0;

private:
    RowCursor& m_rows;
    const Job& m_job;
};

// Loading an export takes the guard off in every format, so text that only looks guarded needs a guard in each.
class ApostropheKeepingCursor : public RowCursor {
public:
    explicit ApostropheKeepingCursor(RowCursor& rows) : m_rows(rows) {}

    QStringList columns() const override { return m_rows.columns(); }

    bool next(std::vector<Value>& row) override {
        if (!m_rows.next(row))
            return false;
        m_texts.clear();
        for (Value& value : row) {
            if (value.kind == Value::Kind::Text && withoutFormulaGuard(value.text) != value.text)
                value.text = m_texts.copy('\'' + value.toText());
        }
        return true;
    }

private:
    RowCursor& m_rows;
    Arena m_texts;
};

const WritableFormat& writableFormatOf(const QString& path) {
    const QString suffix = QFileInfo(withoutPackingSuffix(path)).suffix().toLower();
    if (QStringList{"xls", "xlsm", "xlsb", "ods"}.contains(suffix))
        fail(ErrorKind::Usage, path, Text::tr("A workbook can be written only as .xlsx."));
    const auto& all = writableFormats();
    const auto found = std::ranges::find(all, suffix, &WritableFormat::suffix);
    return *(found != all.end() ? found
                                : std::ranges::find(all, formatOfPath(path).descriptor.id, &WritableFormat::suffix));
}

} // namespace

const std::vector<WritableFormat>& writableFormats() {
    static const std::vector<WritableFormat> all{{Text::tr("CSV"), "csv", true, makeCsvFormatter},
                                                 {Text::tr("Excel workbook"), "xlsx", false, makeXlsxFormatter},
                                                 {Text::tr("Tab-separated text"), "tsv", true, makeTsvFormatter},
                                                 {Text::tr("JSON"), "json", false, makeJsonFormatter},
                                                 {Text::tr("JSON Lines"), "jsonl", true, makeJsonLinesFormatter},
                                                 {Text::tr("XML"), "xml", false, makeXmlFormatter}};
    return all;
}

void runFormatter(Formatter& formatter, RowCursor& rows, const FileSink& sink, WriteMode mode) {
    formatter.bindInput(rows);
    const auto closing = qScopeGuard([&] { formatter.close(); });
    formatter.writeData(sink, mode);
}

qint64 writeRows(RowCursor& rows, const QString& path, WriteMode mode, const FormatOptions& options, const Job& job) {
    return writeRows(rows, FileSink(path), mode, options, job);
}

qint64 writeRows(RowCursor& rows, const FileSink& sink, WriteMode mode, const FormatOptions& options, const Job& job) {
    const QString& path = sink.path();
    const WritableFormat& format = writableFormatOf(path);
    if (mode == WriteMode::Append && !format.canAppend)
        failAsNotAppendable(path);
    const bool guardsByItself = format.make == makeCsvFormatter || format.make == makeTsvFormatter;
    if (options.dialect && !guardsByItself)
        fail(ErrorKind::Usage, path,
             Text::tr("Only CSV can have the supplier's delimiter and encoding. Name the file .csv, .tsv or .txt."));
    ApostropheKeepingCursor kept(rows);
    CountingCursor counted(
        options.protectsFormulas && !guardsByItself && hasExportHeaders(rows.columns()) ? kept : rows, job);
    runFormatter(*format.make(options), counted, sink, mode);
    return counted.count;
}

} // namespace studio
