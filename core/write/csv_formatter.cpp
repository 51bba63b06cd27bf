#include "core/write/csv_formatter.h"

#include "core/base/text.h"
#include "core/read/csv/csv_reader.h"
#include "core/read/file_content.h"
#include "core/read/formula_guard.h"
#include "core/write/text_formatter.h"

namespace studio {
namespace {

class CsvFormatter : public TextFormatter {
public:
    CsvFormatter(const FormatOptions& options, char delimiter)
        : m_protectsFormulas(options.protectsFormulas), m_marksEncoding(options.marksEncoding), m_delimiter(delimiter),
          m_special{delimiter, '"', '\r', '\n'} {}

protected:
    // The bytes are not decoded, so that a file in another encoding is refused.
    void checkAppend(const QString& path, const QStringList& columns) const override {
        const auto bytes = FileContent(path).bytes();
        if (FileContent(path).bytes()->readUpTo(3) == "\xEF\xBB\xBF")
            bytes->readUpTo(3);
        const auto header = CsvReader(bytes, path, {std::string(1, m_delimiter)}).read();
        const QStringList present = header ? header->texts() : QStringList();
        const auto isSame = [](const QString& written, const QString& column) {
            return written == column || written == '\'' + column;
        };
        if (!std::ranges::equal(present, columns, isSame))
            failAsOtherHeader(path, present, columns);
    }

    void addOpening(const QStringList& columns, std::string& text) override {
        if (m_marksEncoding)
            text += "\xEF\xBB\xBF";
        Arena names;
        std::vector<Value> header;
        for (const QString& name : columns)
            header.push_back(Value::ofText(names.copy(name.toStdString())));
        addRow(header, text);
    }

    void addRow(Values row, std::string& text) override {
        for (const Value& value : row) {
            if (value.kind == Value::Kind::Text)
                addField(value.text, text);
            else
                text += value.toText();
            text += m_delimiter;
        }
        if (!row.empty())
            text.pop_back();
        text += '\n';
    }

private:
    void addField(std::string_view field, std::string& text) const {
        const std::string_view guard = m_protectsFormulas && needsFormulaGuard(field) ? "'" : "";
        // A spreadsheet that splits at semicolons would find a formula behind one.
        if (field.find_first_of(m_special) == field.npos && !(m_protectsFormulas && field.find(';') != field.npos)) {
            text.append(guard).append(field);
            return;
        }
        text.append(1, '"').append(guard);
        for (const char c : field)
            text.append(c == '"' ? 2 : 1, c);
        text += '"';
    }

    bool m_protectsFormulas;
    bool m_marksEncoding;
    char m_delimiter;
    std::string m_special;
};

} // namespace

std::unique_ptr<Formatter> makeCsvFormatter(const FormatOptions& options) {
    return std::make_unique<CsvFormatter>(options, ',');
}

std::unique_ptr<Formatter> makeTsvFormatter(const FormatOptions& options) {
    return std::make_unique<CsvFormatter>(options, '\t');
}

} // namespace studio
