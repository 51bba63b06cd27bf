// One run of an import, as history records it.
#pragma once

#include "core/base/error.h"
#include "core/definition/definition.h"
#include "core/history/load_file.h"
#include "core/history/load_finding.h"
#include "core/history/load_state.h"

#include <QDateTime>
#include <functional>
#include <memory>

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
    QString path;             // where it is now: the load's own copy, if it has one
    QString hash;             // empty if the load ended before it was read through
    QString stamp;            // its size and time when the load began
    bool isInInbox = false;   // it was picked up, and its Source still has it
    QString place;            // of that source
    QString entry;            // what that source knows it by
    QStringList grewFrom;     // the hashes of earlier loads' files that it is a longer version of
    QString doubt;            // why it may be wrong to load it, which holds a load that would change rows
    qint64 appendedLines = 0; // it grew after an earlier load appended so many of its lines
    std::optional<DiffStatistics> diff;
    QJsonObject notes;        // what its pre-processors leave for the next load
    int partOf = -1;          // for a file's second and later parts, the index of its first
    bool isReadyFile = false; // it only says that the others are complete, and is not read

    bool leads() const { return partOf < 0 && !isReadyFile; }

    QString name() const { return path.section('/', -1); }
    QString arrivalPath() const { return place + '/' + name(); }
    // In milliseconds since 1970.
    qint64 modified() const { return stamp.section('@', 1).toLongLong(); }
};

// A file for another import, which waits under a hidden name until the load is applied.
struct HandOff {
    QString hiddenPath;
    QString path;
};

// A file of a load with several, which was left in its folder because another one's was not there.
struct LoneFile {
    QString name;
    QString partner;

    QString describe() const;
};

// What history notes just before a commit to the target, so that anybody can finish the load after a crash.
struct CommitNote {
    QString marker;                        // the commit arrived if the target has it
    std::shared_ptr<const Load> outcome;   // what the load then is
    QMap<QString, QString> replacedTokens; // by table, followed by any constants
    QList<int> spoiledBaselines;           // the files whose tables something else may have written too

    QJsonObject toStored() const;
    static CommitNote fromStored(const QJsonObject& stored);
};

struct Load {
    qint64 id = 0;
    QString importName;
    LoadStatus status = LoadStatus::Running; // only transition() changes it
    bool hasLostRows = false;                // it ended without any, whatever its status is now
    Owed owed = Owed::Nothing;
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
    QString databaseInstance; // as Stager::instance() gave it
    QDateTime applied;        // counts only once the load has been applied
    // One that leads for each of Definition::sources(), then further parts and ready files. None if no file came.
    std::vector<LoadSource> sources;
    std::vector<LoadFile> files;
    std::vector<LoadFinding> findings;
    std::vector<HandOff> handOffs;
    std::vector<LoneFile> passedOver;
    qint64 replays = 0; // the owed load whose files it loaded by itself
    QString by;         // who ran it, as Seat::person() gives it
    QString decidedBy;  // who last approved, refused or undid it
    QString seat;       // the id of the seat that ran it

    std::optional<CommitNote> pending; // until history knows how the commit went

    // Null if no file came for the entry.
    const LoadSource* findSource(const FilePlan& file) const;
    LoadSource& sourceOf(const FilePlan& file) { return sources.at(file.sourceAmong(leadCount())); }
    const LoadSource& sourceOf(const FilePlan& file) const { return sources.at(file.sourceAmong(leadCount())); }
    size_t leadCount() const { return size_t(std::ranges::count_if(sources, &LoadSource::leads)); }
    // That source and its further parts, in the order of reading.
    std::vector<LoadSource*> partsOf(const FilePlan& file);
    std::vector<const LoadSource*> partsOf(const FilePlan& file) const;

    LoadCounts counts() const;
    // The statistics of EnterworksDiff, summed over the files that went through it.
    std::optional<DiffStatistics> diff() const;
    // Whether the cause of its failure lies elsewhere, so that its files stay in their folder for another try.
    bool deservesRetry() const;
    bool isWaiting() const { return stateOf(status).waits; }
    // Whether its changes and its bad and warn rows are kept.
    bool hasRows() const { return stateOf(status).hasRows && !hasLostRows; }
    bool isOwed() const { return owed != Owed::Nothing; }
    // Whether later files will not bring its rows again.
    bool comesOnce() const;
    void noteError(const Error& error);
    // For a file, or a folder of them, that has moved.
    void replacePath(const QString& from, const QString& to);
    void changePaths(const std::function<QString(const QString&)>& change);
    // For scripts.
    QJsonObject toJson() const;
    // All of it but `pending`, for history.
    QJsonObject toStored() const;
    static Load fromStored(const QJsonObject& stored);
};

} // namespace studio
