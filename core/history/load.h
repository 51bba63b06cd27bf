// One run of an import, as history records it.
#pragma once

#include "core/base/error.h"
#include "core/definition/definition.h"

#include <QDateTime>

namespace studio {

enum class LoadStatus {
    Running,
    Applied,
    Staged,
    Held,
    DryRun,
    Failed,
    Cancelled,
    Interrupted,
    Refused,
    Superseded,
    Undone,
};

// As in JSON and in studio.db.
const QStringList& loadStatusNames();
inline QString nameOf(LoadStatus status) {
    return loadStatusNames()[int(status)];
}

struct LoadCounts {
    qint64 read = 0;
    qint64 added = 0;
    qint64 changed = 0;
    qint64 unchanged = 0;
    qint64 bad = 0;
    qint64 filtered = 0;
    qint64 deleted = 0;
    qint64 warned = 0;

    QJsonObject toJson() const;
    bool operator==(const LoadCounts&) const = default;
};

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
    std::optional<DiffStatistics> diff;
    QJsonObject notes; // what its pre-processors leave for the next load
};

// A file for another import, which waits under a hidden name until the load is applied.
struct HandOff {
    QString hiddenPath;
    QString path;
};

// What a load did with one of the definition's files that has a table.
struct LoadFile {
    QString path; // the file that was read; what a pre-processor made is removed after the load
    QString hash;
    QString table;
    QString tableIdentity;
    Mode mode = Mode::Sync;
    QStringList headers;
    QStringList unmappedHeaders;
    LoadCounts counts;
    bool deletes = true; // if false, any deletes in the staged file do not count
    bool isMendedExport = false;

    // What the guards look at.
    qint64 tableRows = 0;
    qint64 newBad = 0;
    qint64 lostKeys = 0;
    std::vector<qint64> blanked;

    bool tableExisted = false;
    QString token;       // the table's, when the load was staged
    QString nextToken;   // the table's, once it is applied
    QString fingerprint; // with nextToken, it seals the load's baseline
    int generation = 0;  // goes up when the staged file is rewritten, so that a crash leaves the earlier one whole
};

struct Load {
    qint64 id = 0;
    QString importName;
    LoadStatus status = LoadStatus::Running;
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
    bool isWaiting() const { return status == LoadStatus::Staged || status == LoadStatus::Held; }
    // Whether its changes and its bad and warn rows are kept.
    bool hasRows() const;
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
