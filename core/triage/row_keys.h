// The key under which an import stages a row. Each is encoded, and empty if that import can have no such row.
#pragma once

#include "core/base/value.h"
#include "core/definition/definition.h"

#include <QMap>

namespace studio {

// What is known of a row, by the names of its columns in lower case.
using KnownValues = QMap<QString, QString>;

// Of text with commas between its parts. `today` is the import's plan now, whose key may have gained constants.
std::string typedKey(const QString& text, const FilePlan& file, const FilePlan* today);
std::string keyOfKnownRow(const KnownValues& row, const FilePlan& file);
KnownValues valuesOfKey(const QStringList& parts, const FilePlan& file);

} // namespace studio
