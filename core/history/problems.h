// Reads a load's bad or warn rows: filtered, sorted, grouped and a page at a time.
#pragma once

#include "core/history/history.h"

#include <span>

namespace studio {

inline std::vector<qint64> findProblems(const Workspace& workspace, const ProblemQuery& query, const Job& job = {}) {
    return History(workspace, job).problems().find(query, job);
}

inline std::vector<Problem> problemsById(History& history, ProblemKind kind, std::span<const qint64> ids) {
    return history.problems().byId(kind, ids);
}

inline std::vector<ProblemGroup> problemGroups(History& history, const ProblemQuery& query) {
    return history.problems().groups(query);
}

} // namespace studio
