// Tells JSON, JSON Lines, XML and delimited text apart.
#pragma once

#include <QByteArray>
#include <QString>

namespace studio {

// The id of the format that a text file's first bytes show, or the one that its name suggests if they leave a doubt.
QString textFormatOf(const QByteArray& start, const QString& encoding, const QString& named);

} // namespace studio
