// One run of an import, as history records it.
#pragma once

#include "core/base/error.h"
#include "core/history/load_file.h"
#include "core/history/load_state.h"

#include <QDateTime>

namespace studio {

struct DiffStatistics {
    qint64 oldRows = 0;
    qint64 newRows = 0;
    qint64 added = 0;
    qint64 updated = 0;
    qint64 deleted = 0;

    QJsonObject toJson() const;
    QString toText() const;
    bool operator==(const DiffStatistics&) const = default;
};

// A file as it was given or picked up, before any pre-processor.
struct LoadSource {
    QString path;  // where it is now: in the archive, once it has moved
    QString hash;  // empty if the load ended before it was read through
    QString stamp; // its size and time when the load began
    bool isInInbox = false;
    QString doubt;            // why it may be wrong to load it, which holds a load that would change rows
    qint64 appendedLines = 0; // it grew after an earlier load appended so many of its lines
    std::optional<DiffStatistics> diff;
    QJsonObject notes; // what its pre-processors leave for the next load
};

// A file for another import, which waits under a hidden name until the load is applied.
struct HandOff {
    QString hiddenPath;
    QString path;
};

struct Load {
    qint64 id = 0;
    QString importName;
    LoadStatus status = LoadStatus::Running; // only transition() changes it
    QString reason;
    std::optional<ErrorKind> errorKind; // also set for an applied load whose export failed
    QString errorSetting;
    bool incremental = false;
    bool isDryRun = false; // whatever its status
    QDateTime started;
    qint64 milliseconds = 0;
    QString definitionHash;
    QString connection;
    QString connectionIdentity;
    QDateTime applied;               // counts only once the load has been applied
    std::vector<LoadSource> sources; // one for each entry of "files", with or without a table; none if no file came
    std::vector<LoadFile> files;
    std::vector<HandOff> handOffs;
    bool hasFilesToMove = false; // until its sources are archived or left, and its hand-offs made or dropped
    // Set from just before a commit to the target until history knows how it went.
    QJsonObject pending;

    LoadCounts counts() const;
    // The statistics of EnterworksDiff, summed over the files that went through it.
    std::optional<DiffStatistics> diff() const;
    // Whether the cause of its failure lies elsewhere, so that its files stay in their folder for another try.
    bool deservesRetry() const;
    bool isWaiting() const { return stateOf(status).waits; }
    // Whether its changes and its bad and warn rows are kept.
    bool hasRows() const { return stateOf(status).hasRows; }
    void noteError(const Error& error);
    // For a file, or a folder of them, that has moved.
    void replacePath(const QString& from, const QString& to);
    // Takes over where the other record of this load says that its files are.
    void copyFilePlaces(const Load& other);

    // For scripts.
    QJsonObject toJson() const;
    // All of it but `pending`, for history.
    QJsonObject toStored() const;
    static Load fromStored(const QJsonObject& stored);
};

} // namespace studio
