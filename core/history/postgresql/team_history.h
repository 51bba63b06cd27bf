// History in a team's PostgreSQL store.
#pragma once

#include "core/history/history.h"
#include "core/store/team/team_store.h"

namespace studio {

std::unique_ptr<LoadStore> teamLoadStore(std::shared_ptr<TeamStore> store, const Job& job);
std::unique_ptr<ProblemStore> teamProblemStore(std::shared_ptr<TeamStore> store, const Job& job);

// The columns of the table loads that are worked out from a load, and their values.
extern const QString derivedLoadColumns;
QVariantList derivedValuesOf(const Load& load);

} // namespace studio
