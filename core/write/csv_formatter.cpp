#include "core/write/csv_formatter.h"

#include "core/base/text.h"
#include "core/read/csv/csv_reader.h"
#include "core/read/file_content.h"
#include "core/read/formula_guard.h"
#include "core/write/text_formatter.h"
#include <QStringConverter>

namespace studio {
namespace {

class CsvFormatter : public TextFormatter {
public:
    CsvFormatter(const FormatOptions& options, const QString& delimiter)
        : CsvFormatter(options, options.dialect.value_or(TextDialect{delimiter, "UTF-8"})) {}

    CsvFormatter(const FormatOptions& options, const TextDialect& dialect)
        : m_protectsFormulas(options.protectsFormulas), m_delimiter(dialect.delimiter.toStdString()),
          m_special(m_delimiter + "\"\r\n"), m_encoding(dialect.encoding.toUtf8()) {
        const auto known = QStringConverter::encodingForName(m_encoding.constData());
        const bool isUtf8 = known == QStringConverter::Utf8 || known == QStringConverter::System;
        // Nothing else tells a reader that it is UTF-16 or UTF-32.
        m_marksEncoding = isUtf8 ? options.marksEncoding : known && known != QStringConverter::Latin1;
        if (!isUtf8)
            m_encoder.emplace(m_encoding.constData());
    }

protected:
    // The bytes are not decoded, so that a file in another encoding is refused.
    void checkAppend(const QString& path, const QStringList& columns) const override {
        if (m_encoder)
            fail(ErrorKind::Usage, path, Text::tr("Rows can be appended only in UTF-8."), "writeMode");
        const auto bytes = FileContent(path).bytes();
        if (FileContent(path).bytes()->readUpTo(3) == "\xEF\xBB\xBF")
            bytes->readUpTo(3);
        const auto header = CsvReader(bytes, path, {m_delimiter}).read();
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
        m_reasonColumn = size_t(columns.indexOf("_reason"));
        Arena names;
        std::vector<Value> header;
        for (const QString& name : columns)
            header.push_back(Value::ofText(names.copy(name.toStdString())));
        addRow(header, text);
    }

    void addRow(Values row, std::string& text) override {
        for (const Value& value : row) {
            if (m_encoder && value.kind == Value::Kind::Text && size_t(&value - row.data()) != m_reasonColumn)
                checkEncodable(toQString(value.text));
            if (value.kind == Value::Kind::Text)
                addField(value.text, text);
            else
                text += value.toText();
            text += m_delimiter;
        }
        if (!row.empty())
            text.resize(text.size() - m_delimiter.size());
        text += '\n';
    }

    void encode(std::string& text) override {
        if (m_encoder)
            text = QByteArray(m_encoder->encode(toQString(text))).toStdString();
    }

private:
    // A question mark in its place would come back as data.
    void checkEncodable(const QString& text) const {
        if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
            return;
        QStringEncoder encoder(m_encoding.constData());
        QStringDecoder decoder(m_encoding.constData());
        if (QString(decoder(QByteArray(encoder(text)))) != text)
            fail(ErrorKind::Input, path(),
                 Text::tr("%1 cannot be written in %2. Export the rows as plain CSV or as .xlsx.")
                     .arg(quoted(text), QString::fromUtf8(m_encoding)));
    }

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
    bool m_marksEncoding = false;
    std::string m_delimiter;
    std::string m_special;
    QByteArray m_encoding;
    std::optional<QStringEncoder> m_encoder; // none for UTF-8
    size_t m_reasonColumn = SIZE_MAX;        // it is never read back
};

} // namespace

std::unique_ptr<Formatter> makeCsvFormatter(const FormatOptions& options) {
    return std::make_unique<CsvFormatter>(options, ",");
}

std::unique_ptr<Formatter> makeTsvFormatter(const FormatOptions& options) {
    return std::make_unique<CsvFormatter>(options, "\t");
}

} // namespace studio
