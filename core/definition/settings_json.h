// JSON checked against, and written in the order of, its declared settings.
#pragma once

#include "core/definition/descriptor.h"

namespace studio {

// Fails on the first unknown setting or bad value, with its place: files[0].columns[2].type
void validateSettings(const QJsonObject& object, const Settings& settings, const Descriptors& extensions,
                      const QString& place = {});

// Text for a person to read and diff: settings in their declared order, small objects on one line.
QByteArray formatSettings(const QJsonObject& object, const Settings& settings, const Descriptors& extensions);

QString placeOf(const QString& parent, const QString& key);
QString placeOf(const QString& parent, qsizetype index);

} // namespace studio
