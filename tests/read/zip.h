// Zip archives made for a test.
#pragma once

#include <QByteArray>
#include <QList>

namespace studio::tests {

using ZipMembers = QList<std::pair<QByteArray, QByteArray>>;
QByteArray zipOf(const ZipMembers& members, const char* password = nullptr);
// Of the kind that a name such as a.tar.gz or a.7z tells.
QByteArray archiveOf(const char* name, const ZipMembers& members, const char* password = nullptr);

} // namespace studio::tests
