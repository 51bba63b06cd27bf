// What suppliers of one table share, and what each has for itself.
#pragma once

#include <QJsonObject>

namespace studio {

// An entry of "files", parted into what is about the table and what is about one supplier's file.
struct SplitFile {
    QJsonObject shared; // for a sub-plan's "file"
    QJsonObject own;
};

// The entry must be spelled out. Merged again, the parts mean what it meant.
SplitFile splitForSuppliers(const QJsonObject& file);

// A new supplier's entry: the format and pattern that were proposed for its sample, and its headers for those shared
// columns whose name, or whose header in `model`, it has.
QJsonObject entryForSample(const QJsonObject& shared, const QJsonObject& model, const QJsonObject& proposed);

} // namespace studio
