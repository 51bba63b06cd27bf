// The few figures that each load keeps about a file's changes. Those of recent loads are what is usual.
#pragma once

#include "core/diff/staged_file.h"

#include <QJsonObject>
#include <QMap>

#include <optional>

namespace studio {

// By name. One that is absent is 0.
using Figures = QMap<QString, double>;

// Of the changed rows, or of the added ones.
struct ColumnMeasures {
    qint64 rows = 0;                // those that a count is a share of
    QMap<QString, Figures> columns; // by name, in lower case
};

struct Measures {
    ColumnMeasures changed;
    ColumnMeasures added;
    Figures file;
    QByteArray overwritten; // hashes of some values that the load replaced

    ColumnMeasures& of(ChangeKind kind) { return kind == ChangeKind::Added ? added : changed; }
    const ColumnMeasures& of(ChangeKind kind) const { return kind == ChangeKind::Added ? added : changed; }

    QJsonObject toStored() const;
    // Null if there are none, or they are of another version.
    static std::optional<Measures> fromStored(const QJsonObject& json);
};

} // namespace studio
