#include "core/write/xml_formatter.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/write/hex_escapes.h"
#include "core/write/text_formatter.h"

namespace studio {
namespace {

// Parsers disagree on names beyond these Latin, Greek, Cyrillic and Chinese letters.
bool fitsXmlName(QChar character, bool isFirst) {
    const auto isIn = [code = character.unicode()](char16_t first, char16_t last) {
        return code >= first && code <= last;
    };
    if (isIn('0', '9') || isIn('-', '.'))
        return !isFirst;
    return character == '_' || (character.isLetter() && (isIn('A', 'z') || isIn(0xC0, 0x131) || isIn(0x391, 0x3CE) ||
                                                         isIn(0x410, 0x44F) || isIn(0x4E00, 0x9FA5)));
}

class XmlFormatter : public TextFormatter {
protected:
    void addOpening(const QStringList& columns, std::string& text) override {
        m_columns = columns;
        for (qsizetype index = 0; index < columns.size(); ++index) {
            if (columns[index].isEmpty())
                m_columns[index] = positionalHeader(index);
        }
        for (const QString& name : distinctHeaders(m_columns, m_columns.size()))
            m_names.push_back(withHexEscapes(name, fitsXmlName).toStdString());
        text += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rows>\n";
    }

    void addRow(Values row, std::string& text) override {
        text += "  <row>";
        for (size_t column = 0; column < row.size(); ++column) {
            const QString value = row[column].toQString();
            if (const auto* odd = std::ranges::find_if_not(value, isXmlCharacter); odd != value.end())
                fail(ErrorKind::Input, path(),
                     Text::tr("Row %1 has the character %2 under %3, which XML cannot hold. Choose another format.")
                         .arg(grouped(rowNumber()), QString::asprintf("U+%04X", odd->unicode()),
                              quoted(m_columns[qsizetype(column)])));
            text.append("<").append(m_names[column]).append(">");
            text += value.toHtmlEscaped().replace('\r', "&#13;").toStdString();
            text.append("</").append(m_names[column]).append(">");
        }
        text += "</row>\n";
    }

    void addEnding(std::string& text) override { text += "</rows>\n"; }

private:
    QStringList m_columns;
    std::vector<std::string> m_names;
};

} // namespace

std::unique_ptr<Formatter> makeXmlFormatter(const FormatOptions&) {
    return std::make_unique<XmlFormatter>();
}

} // namespace studio
