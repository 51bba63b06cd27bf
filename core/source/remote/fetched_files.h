// What history notes of the files that an import has fetched, so that each version comes once.
#pragma once

#include "core/history/history.h"

namespace studio {

struct FetchedVersion {
    QString version;
    QString identity;
    QStringList awaited;  // marks of its files, whose loads must be applied before the server may let go of it
    qint64 goneSince = 0; // the day from which the server has not listed it; 0 while it does

    bool operator==(const FetchedVersion&) const = default;
};

// A file that counts as fetched, and is still to be moved into the folder.
struct ArrivingFile {
    QString entry;
    QString path; // relative to the workspace
    QString name;

    bool operator==(const ArrivingFile&) const = default;
};

// Change it only under the import's lock.
struct FetchedFiles {
    QMap<QString, FetchedVersion> byEntry;
    QList<ArrivingFile> arriving;

    static FetchedFiles read(History& history, const QString& importName);
    // Returns once it would survive a power cut.
    void save(History& history, const QString& importName) const;
    bool operator==(const FetchedFiles&) const = default;
};

inline QString markOfFetchedFile(const QString& name, const QString& hash) {
    return name + '/' + hash;
}

// Empty if there is none. Fails for another version.
QJsonObject readNoteOfFetching(History& history, const QString& importName, const QString& topic, int version);

// Call it under the import's lock, before any look at its folder that may lead to a load.
// Moves the files that are noted as arriving into their folder, as a fetch that was killed could not.
void finishArrivals(const Workspace& workspace, History& history, const QString& importName, const Job& job);

} // namespace studio
