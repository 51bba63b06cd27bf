#pragma once

#include <QJsonObject>

namespace studio {

// An entry of "files" on top of its sub-plan's "file". Its own settings win, columns merge by name, formats by
// setting, and the sub-plan's tests and steps come first.

// Names where an object of a merged list is written, if that is not where it stands.
inline const QString writtenAtKey = QStringLiteral("@place");

// With places, each object of a merged list says where it is written.
QJsonObject withInherited(const QJsonObject& own, const QJsonObject& shared, const QString& ownPlace = {},
                          const QString& sharedPlace = {});

} // namespace studio
