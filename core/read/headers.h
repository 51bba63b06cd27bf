// How headers are named and matched.
#pragma once

#include <QStringList>

namespace studio {

// Equal for headers that differ only in letter case, spacing or Unicode composition.
QString comparableHeader(const QString& header);
QStringList comparableHeaders(QStringList headers);
// How many of the wanted headers, each with its aliases, are among these.
qsizetype countWanted(const QStringList& headers, const QList<QStringList>& wanted);
// column1, column2, … for an index from 0.
QString positionalHeader(qsizetype index);
// One distinct name for each of `count` fields, so that none is lost as a key of a JSON object.
QStringList distinctHeaders(const QStringList& headers, qsizetype count);

} // namespace studio
