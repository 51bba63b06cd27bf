// The states of a load, and the one way from one to another.
#pragma once

#include <QString>

#include <optional>
#include <vector>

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

// What becomes of the rows of a load that was not applied, if no later file will bring them.
enum class Owed {
    Nothing,
    Replay, // the next run loads its files again first
    Person, // somebody must rerun or refuse it
};

struct LoadState {
    LoadStatus status;
    const char* name;       // as in JSON and in history
    bool hasRows = true;    // its changes and its bad and warn rows are kept
    bool waits = false;     // for somebody to approve or refuse it
    bool isTrouble = false; // onProblem hears of it
    Owed onceSuperseded = Owed::Nothing;
    std::vector<LoadStatus> next; // what may follow
};

const std::vector<LoadState>& loadStates();
const LoadState& stateOf(LoadStatus status);
std::optional<LoadStatus> loadStatusNamed(const QString& name);

inline QString nameOf(LoadStatus status) {
    return stateOf(status).name;
}

struct Load;
// Replaces the load's reason. Fails, changing nothing, if its state does not lead there.
void transition(Load& load, LoadStatus next, const QString& reason = {});

} // namespace studio
