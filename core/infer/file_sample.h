// What a file offers to the columns of a table, with some of its values.
#pragma once

#include "core/infer/table_sample.h"

#include <QJsonObject>

namespace studio {

struct OfferedColumn {
    QJsonObject column; // as the entry has it, or as it would be proposed
    QString header;     // empty if it is computed or a constant
    bool isMapped = false;
    ValueSample values;
    bool isMissing = false; // the entry has the column, but the file nothing for it

    QString name() const { return column["name"].toString(); }
    ColumnType type() const;
};

// The headers that the entry's steps add to those of the file.
QStringList headersMadeBySteps(const QJsonObject& entry);
// The entry's own columns in their order, and then the headers that none of them reads. `path` may be empty.
QList<OfferedColumn> offeredColumns(const QJsonObject& entry, const QString& path, const Job& job);

} // namespace studio
