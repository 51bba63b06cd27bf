// Workbooks in the formats that the product reads but does not write, made for a test or a benchmark.
#pragma once

#include <QByteArray>
#include <QtEndian>

namespace studio::tests {

template <class... Numbers>
QByteArray littleEndian(Numbers... numbers) {
    QByteArray bytes;
    const auto append = [&](auto number) {
        bytes.resize(bytes.size() + qsizetype(sizeof number));
        qToLittleEndian(number, bytes.end() - sizeof number);
    };
    (append(numbers), ...);
    return bytes;
}

QByteArray biffRecord(uint16_t type, const QByteArray& content);
// The row and the column count from 0.
QByteArray biffCell(uint16_t type, int row, int column, const QByteArray& content, int style = 0);
// Of Excel 97: its length, its flags and one byte a character.
QByteArray biffText(const QByteArray& latin1);
// The records of an .xls, without their container. The sheets are named s1, s2 and so on.
QByteArray biffBook(const QByteArray& globals, const QByteArrayList& sheets, bool isExcel5 = false);

// Each has one sheet, named s. Elements need no namespace prefix.
QByteArray odsContent(const QByteArray& rows, const QByteArray& styles = {});
QByteArray odsOf(const QByteArray& content);
QByteArray xmlssOf(const QByteArray& rows, const QByteArray& styles = {});

} // namespace studio::tests
