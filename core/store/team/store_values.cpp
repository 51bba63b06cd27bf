#include "core/store/team/store_values.h"

#include "core/base/text.h"

#include <charconv>
#include <libpq-fe.h>

namespace studio {
namespace {

bool isStorable(std::string_view text) {
    return text.find('\0') == std::string_view::npos && isValidUtf8(text);
}

} // namespace

int StoreRow::width() const {
    return PQnfields(m_answer.get());
}

bool StoreRow::isNull(int column) const {
    return PQgetisnull(m_answer.get(), m_row, column) != 0;
}

std::string_view StoreRow::view(int column) const {
    return {PQgetvalue(m_answer.get(), m_row, column), size_t(PQgetlength(m_answer.get(), m_row, column))};
}

QString StoreRow::text(int column) const {
    return toQString(view(column));
}

qint64 StoreRow::integer(int column) const {
    qint64 number = 0;
    const std::string_view digits = view(column);
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

QByteArray StoreRow::bytes(int column) const {
    const std::string_view hex = view(column).substr(2);
    return QByteArray::fromHex(QByteArray::fromRawData(hex.data(), qsizetype(hex.size())));
}

std::string storableText(std::string_view text) {
    return isStorable(text) ? std::string(text) : toQString(text).replace(QChar(0), u'␀').toStdString();
}

std::string parameterText(const QVariant& value) {
    if (value.typeId() != QMetaType::QStringList)
        return storableText(value.toString().toStdString());
    QStringList members = value.toStringList();
    for (QString& member : members)
        member = '"' + member.replace('\\', "\\\\").replace('"', "\\\"") + '"';
    return storableText(('{' + members.join(',') + '}').toStdString());
}

QString storeLiteral(const QString& text) {
    return '\'' + QString::fromStdString(parameterText(text)).replace('\'', "''") + '\'';
}

void CopiedRows::add(std::string_view text) {
    if (!isStorable(text))
        return add(storableText(text));
    for (const char c : text) {
        if (c == '\\' || c == '\t' || c == '\n' || c == '\r')
            m_data += '\\';
        m_data += c == '\t' ? 't' : c == '\n' ? 'n' : c == '\r' ? 'r' : c;
    }
    m_data += '\t';
}

} // namespace studio
