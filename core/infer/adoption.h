// Maps a file onto a table that already exists: by name, with the table's types and key.
#pragma once

#include "core/target/table_description.h"

namespace studio {

struct Adoption {
    QJsonObject file;
    QStringList notes; // what was left out
};

// `file` is an entry of "files". A column that it already has keeps its other settings.
Adoption adoptTable(QJsonObject file, const TableDescription& table, const QStringList& headers);

} // namespace studio
