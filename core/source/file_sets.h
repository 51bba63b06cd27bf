// Sorts the files that wait into the sets that one load each will take.
#pragma once

#include "core/source/source.h"

#include <deque>

namespace studio {

// One file for each pattern.
using FileSet = std::vector<OfferedFile>;

struct UnpairedFile {
    OfferedFile file;
    QString partner; // the name that it waits for
};

struct FileSets {
    std::deque<FileSet> complete; // in the order to load them
    std::vector<UnpairedFile> unpaired;
    QString missing; // the name or pattern that the next set after those lacks
};

// The oldest files go first, and those of one age in the natural order of their names.
// Two patterns pair their files by what the * stands for, if that agrees in two files that wait, or did in each of
// `earlierNames`, the names of some earlier loads' files.
FileSets sortIntoSets(std::vector<OfferedFile> files, const QStringList& patterns,
                      const QList<QStringList>& earlierNames);

// Moves those that the pattern takes out of the files, and returns them in name order.
std::vector<OfferedFile> takeMatching(std::vector<OfferedFile>& files, const QString& pattern);
bool isTakenBy(const QString& pattern, const QString& name);
bool isTakenByAny(const QStringList& patterns, const QString& name);
// The names of those that no pattern takes. Hidden files and uploads in progress do not count.
QStringList filesMatchingNone(const std::vector<OfferedFile>& files, const QStringList& patterns);

} // namespace studio
