// The container of an .xls, which holds its records as one of several streams.
#pragma once

#include <QByteArray>
#include <QString>

namespace studio {

bool startsAsCompoundFile(const QByteArray& start);
// Fails if the file is damaged, encrypted or another program's.
QByteArray workbookStreamOf(const QByteArray& file, const QString& path);

} // namespace studio
