// The changes that a person has accepted, for which one load skips the change tests.
#pragma once

#include <QStringList>

#include <set>

namespace studio {

struct AcceptedChanges {
    bool all = false;
    std::set<std::pair<size_t, QStringList>> rows; // each a file's index, and a key as a Problem has it
};

} // namespace studio
