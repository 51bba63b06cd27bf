// Finds the files that an import takes next, once they have stopped changing.
#pragma once

#include "core/source/file_sets.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QHash>

namespace studio {

struct WantedFiles {
    QString place;
    QStringList patterns;
    double settleSeconds = 0;
    bool skipsEmptyFiles = false;
    QList<qsizetype> inParts; // the patterns that take all their files at once
    QString readyFile;
    bool areFetched = false;

    bool operator==(const WantedFiles&) const = default;
};

// What history knows of an import's files.
struct KnownFiles {
    QList<QStringList> earlierNames; // of the latest loads
    QList<std::pair<QString, QString>>
        loaded; // names and stamps of files that were loaded, and are still at the source
};

struct Arrivals {
    enum class State { Ready, Settling, Missing, Unreadable };

    State state = State::Ready;
    FileSet files;                                      // if ready
    std::vector<std::vector<OfferedFile>> furtherParts; // for each of those
    std::vector<OfferedFile> readyFiles;
    QString subject; // else the file that is not settled, or the name or pattern that nothing matches
    std::vector<UnpairedFile> unpaired;
    QStringList strays; // they match no pattern

    bool hasFiles() const { return state == State::Ready || state == State::Settling; }
    // One that `needsFiles` is then a failed load.
    bool callsForALoad(bool needsFiles) const {
        return state == State::Ready || (state != State::Settling && needsFiles);
    }
};

// It remembers what it saw, so keep one for as long as the source is watched. For one thread at a time.
class Inbox {
public:
    // For this look and the following ones.
    void know(KnownFiles known) { m_known = std::move(known); }
    // It does not wait.
    Arrivals look(const WantedFiles& wanted);

private:
    struct Sighting {
        QString stamp;
        QElapsedTimer unchanged;
        bool wasSeenChanging = false;
    };

    bool canGoOnWithListing(Source& source);
    bool list(Source& source);
    void sortFiles(std::vector<OfferedFile> files);
    bool isLoaded(const OfferedFile& file) const { return m_known.loaded.contains(std::pair(file.name, file.stamp())); }
    bool isSettled(const OfferedFile& file) const;

    WantedFiles m_wanted;
    KnownFiles m_known;
    QHash<QString, Sighting> m_sightings;
    FileSets m_sets;
    std::vector<std::vector<OfferedFile>> m_furtherParts;
    std::vector<OfferedFile> m_readyFiles;
    QStringList m_strays;
    size_t m_looksLeft = 0; // until the next listing
    QDeadlineTimer m_nextListing;
};

} // namespace studio
