// Finds the files that an import takes next, once they have stopped changing.
#pragma once

#include "core/definition/definition.h"
#include "core/definition/workspace.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace studio {

struct Arrivals {
    enum class State { Ready, Settling, Missing };

    State state = State::Ready;
    QStringList files; // if ready, one for each pattern
    QString subject;   // else the file that is not settled, or the pattern that nothing matches
};

// Their names. Uploads in progress do not count.
QStringList filesMatchingNone(const QString& folder, const QStringList& patterns);

// It remembers what it saw, so keep one for as long as the folder is watched. For one thread at a time.
class Inbox {
public:
    // The oldest file for each pattern. It does not wait.
    Arrivals look(const QString& folder, const QStringList& patterns, double settleSeconds, bool skipsEmptyFiles);

private:
    struct Sighting {
        QString stamp;
        QElapsedTimer unchanged;
        bool wasSeenChanging = false;
    };

    bool isSettled(const QFileInfo& file, double settleSeconds) const;

    QHash<QString, Sighting> m_sightings;
};

} // namespace studio
