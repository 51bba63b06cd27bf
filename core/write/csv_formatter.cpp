#include "core/write/csv_formatter.h"

#include "core/base/text.h"
#include "core/read/source_file.h"

namespace studio {
namespace {

class CsvFormatter : public Formatter {
public:
    explicit CsvFormatter(const FormatOptions& options) : m_options(options) {}

    void bindInput(RowCursor& rows) override { m_rows = &rows; }

    void writeData(const FileSink& sink, WriteMode mode) override {
        if (mode == WriteMode::Append && sink.hasContent()) {
            refuseOtherHeader(sink.path());
        } else {
            for (const QString& name : m_rows->columns())
                addField(name.toStdString());
            endRow();
        }
        m_stream = sink.open(mode);
        for (std::vector<Value> row; m_rows->next(row);) {
            for (const Value& value : row) {
                const bool isFormula =
                    m_options.protectsFormulas && !value.isNumber() && value.text.find_first_of("=+-@\t\r") == 0;
                addField(isFormula ? '\'' + value.toText() : value.toText());
            }
            endRow();
            if (m_text.size() > (size_t(64) << 10)) {
                m_stream->write(m_text);
                m_text.clear();
            }
        }
        m_stream->write(m_text);
        m_stream->commit();
    }

    void close() noexcept override { m_stream.reset(); }

private:
    void refuseOtherHeader(const QString& path) const {
        const QStringList present =
            openSourceFile({path, {{"type", "csv"}, {"delimiter", ","}, {"skipRows", 0}}}).reader->headers();
        if (present != m_rows->columns())
            fail(ErrorKind::Environment, path,
                 Text::tr("The file's header is %1, so rows with %2 cannot be appended.")
                     .arg(quotedList(present), quotedList(m_rows->columns())));
    }

    void addField(std::string_view text) {
        if (text.find_first_of(",\"\r\n") == std::string_view::npos) {
            m_text += text;
        } else {
            m_text += '"';
            for (const char c : text)
                m_text.append(c == '"' ? 2 : 1, c);
            m_text += '"';
        }
        m_text += ',';
    }

    void endRow() { m_text.back() = '\n'; }

    FormatOptions m_options;
    RowCursor* m_rows = nullptr;
    std::unique_ptr<OutputStream> m_stream;
    std::string m_text;
};

} // namespace

std::unique_ptr<Formatter> makeCsvFormatter(const FormatOptions& options) {
    return std::make_unique<CsvFormatter>(options);
}

} // namespace studio
