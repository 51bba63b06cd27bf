// Something unusual about a file that reads well: the sign of a wrong one.
#pragma once

#include "core/diff/staged_file.h"

#include <QJsonObject>

#include <optional>

namespace studio {

struct LoadFinding {
    QString kind; // the id of one of findingKinds()
    size_t fileIndex = 0;
    QString column; // empty where none is meant
    qint64 rows = 0;
    QString message;

    // What its rows are; null if it is about the file as a whole. The rest picks them from the load's changes.
    std::optional<ChangeKind> rowsAre;
    QStringList columns;          // they changed in one of these; empty for any
    QString shape;                // in this way; empty for any
    std::optional<QString> value; // to this
    QList<qint64> lines;          // on one of these; empty for any

    // What `rows` was in each recent load, oldest first. Empty if there is nothing to compare.
    QList<qint64> usual;

    QJsonObject toStored() const;
    static LoadFinding fromStored(const QJsonObject& json);
    bool operator==(const LoadFinding&) const = default;
};

} // namespace studio
