// What every stage of a load works with.
#pragma once

#include "core/history/history.h"
#include "core/target/connection.h"

namespace studio {

struct RunContext {
    const Workspace& workspace;
    History& history;
    const Definition& definition;
    const Connection& connection;
    const Job& job;

    std::vector<TableShape> shapes() const {
        std::vector<TableShape> all;
        all.reserve(definition.files.size());
        for (const FilePlan& file : definition.files)
            all.push_back(TableShape::of(file));
        return all;
    }
    QString spillFolder() const { return workspace.path("cache"); }
};

// The kinds of marker in a target database.
inline const QString tokenMarker = tableTokenMarker;          // by table: replaced whenever the product changes it
inline const QString commitMarker = QStringLiteral("commit"); // by workspace and import: its latest commit
// By import and file hash: the files that a table in mode append already has.
inline QString appendedMarker(const LoadFile& file) {
    return "appended to " + file.tableIdentity;
}
inline QString appendedName(const Load& load, const LoadFile& file) {
    return load.importName + '/' + file.hash;
}

} // namespace studio
