// Zip archives made for a test.
#pragma once

#include <QByteArray>
#include <QList>

namespace studio::tests {

using ZipMembers = QList<std::pair<QByteArray, QByteArray>>;
QByteArray zipOf(const ZipMembers& members, const char* password = nullptr);

} // namespace studio::tests
