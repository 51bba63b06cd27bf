// What every stage of a load works with.
#pragma once

#include "core/diff/classifier.h"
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
    // Those that a load may write: its own, its histories, and the parents that it may add to.
    std::vector<TableShape> writtenTables() const {
        std::vector<TableShape> all;
        for (const FilePlan& file : definition.files) {
            all.push_back({.table = file.table});
            if (file.history)
                all.push_back({.table = file.history->table});
            for (const Column& column : file.columns) {
                if (column.reference && column.reference->creates)
                    all.push_back({.table = column.reference->table});
            }
        }
        return all;
    }

    Classifier classifier(const Load& load, size_t fileIndex) const {
        return {definition.files[fileIndex].policy(), load.started, load.id};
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
inline QString appendedName(const Load& load, const QString& hash) {
    return load.importName + '/' + hash;
}

// One for the file, or for each of its parts.
inline QStringList appendedNames(const Load& load, const LoadFile& file) {
    QStringList names;
    for (const FilePart& part : file.parts.empty() ? std::vector<FilePart>{{file.path, file.hash}} : file.parts)
        names << appendedName(load, part.hash);
    return names;
}

} // namespace studio
