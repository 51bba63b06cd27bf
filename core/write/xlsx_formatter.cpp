#include "core/write/xlsx_formatter.h"

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/read/byte_source.h"
#include "core/read/limits.h"
#include "core/write/hex_escapes.h"
#include "core/write/text_formatter.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <cmath>

namespace studio {
namespace {

constexpr qsizetype maxSheetColumns = 16'384;
constexpr qsizetype maxCellCharacters = 32'767;
constexpr int textNumberFormat = 49;

bool fitsNumberCell(const Value& value) {
    if (value.kind == Value::Kind::Real)
        return std::isfinite(value.real);
    Decimal number;
    return value.isNumber() && parseNumber(value.toText(), '.', number) == NumberReading::Plain &&
           int(number.digits.size()) <= realDigits && number.wholeDigits() <= realDigits;
}

// The library writes only to a file of its own, which is then copied to the sink.
class XlsxFormatter : public Formatter {
public:
    void bindInput(RowCursor& rows) override { m_rows = &rows; }

    void writeData(const FileSink& sink, WriteMode mode) override {
        m_path = sink.path();
        if (mode == WriteMode::Append)
            failAsNotAppendable(m_path);
        const auto stream = sink.open(mode);
        const QTemporaryDir folder;
        if (!folder.isValid())
            fail(ErrorKind::Environment, m_path, folder.errorString());
        startWorkbook(folder);
        writeSheet();
        check(workbook_close(std::exchange(m_workbook, nullptr)));
        FileSource written(std::make_shared<InputFile>(folder.filePath("rows.xlsx")));
        for (QByteArray chunk; !(chunk = written.readUpTo(defaultChunkSize)).isEmpty();)
            stream->write(viewOf(chunk));
        stream->commit();
    }

    void close() noexcept override {
        if (m_workbook == nullptr)
            return;
        // Only a workbook that is written to its end closes its file of rows by itself.
        if (m_sheet != nullptr)
            std::fclose(m_sheet->optimize_tmpfile);
        lxw_workbook_free(std::exchange(m_workbook, nullptr));
    }

private:
    void startWorkbook(const QTemporaryDir& folder) {
        QByteArray scratch = QFile::encodeName(folder.path());
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = scratch.data()};
        m_workbook = workbook_new_opt(QFile::encodeName(folder.filePath("rows.xlsx")).constData(), &options);
        m_sheet = m_workbook != nullptr ? workbook_add_worksheet(m_workbook, "Rows") : nullptr;
        if (m_sheet == nullptr)
            check(LXW_ERROR_CREATING_TMPFILE);
        m_bold = workbook_add_format(m_workbook);
        format_set_bold(m_bold);
        // Formatted as text, a cell stays text when someone edits it.
        m_text = workbook_add_format(m_workbook);
        format_set_num_format_index(m_text, textNumberFormat);
        worksheet_freeze_panes(m_sheet, 1, 0);
    }

    void writeSheet() {
        m_columns = m_rows->columns();
        if (m_columns.size() > maxSheetColumns)
            refuse(Text::tr("There are more than Excel's limit of %1 columns.").arg(grouped(maxSheetColumns)));
        for (qsizetype column = 0; column < m_columns.size(); ++column) {
            const auto width = double(std::clamp<qsizetype>(m_columns[column].size() + 2, 14, 60));
            check(worksheet_set_column(m_sheet, lxw_col_t(column), lxw_col_t(column), width, nullptr));
            writeText(0, lxw_col_t(column), m_columns[column], m_bold);
        }
        lxw_row_t number = 0;
        for (std::vector<Value> row; m_rows->next(row);) {
            if (++number == maxSheetRows)
                refuse(Text::tr("There are more than Excel's limit of %1 rows.").arg(grouped(maxSheetRows)));
            for (size_t column = 0; column < row.size(); ++column) {
                if (fitsNumberCell(row[column]))
                    check(worksheet_write_number(m_sheet, number, lxw_col_t(column), row[column].toReal(), nullptr));
                else if (!row[column].isNull())
                    writeText(number, lxw_col_t(column), row[column].toQString(), m_text);
            }
        }
    }

    void writeText(lxw_row_t row, lxw_col_t column, const QString& text, lxw_format* format) {
        const QString escaped = withHexEscapes(text, [](QChar c, bool) { return isXmlCharacter(c) && c != '\r'; });
        if (escaped.size() > maxCellCharacters)
            refuse(Text::tr("Row %1 has more than Excel's limit of %2 characters under %3.")
                       .arg(grouped(row), grouped(maxCellCharacters), quoted(m_columns[column])));
        check(worksheet_write_string(m_sheet, row, column, escaped.toUtf8().constData(), format));
    }

    [[noreturn]] void refuse(const QString& cause) const {
        fail(ErrorKind::Input, m_path, cause + ' ' + Text::tr("Choose another format, such as CSV."));
    }

    void check(lxw_error error) const {
        if (error != LXW_NO_ERROR)
            fail(ErrorKind::Environment, m_path, QString::fromUtf8(lxw_strerror(error)));
    }

    RowCursor* m_rows = nullptr;
    QString m_path;
    QStringList m_columns;
    lxw_workbook* m_workbook = nullptr;
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_bold = nullptr;
    lxw_format* m_text = nullptr;
};

} // namespace

std::unique_ptr<Formatter> makeXlsxFormatter(const FormatOptions&) {
    return std::make_unique<XlsxFormatter>();
}

} // namespace studio
