// The checks that hold a load which looks like an accident.
#pragma once

#include "core/run/run_context.h"

namespace studio {

struct TrippedGuard {
    QString id;
    QString setting; // empty if it has none
    size_t fileIndex = 0;
    QString reason; // with the guard's numbers
};

// `stager` must be outside any transaction. Without one, the guards that ask the table are left out.
std::vector<TrippedGuard> trippedGuards(const RunContext& context, const Load& load, Stager* stager);
void hold(Load& load, const std::vector<TrippedGuard>& tripped);
// What a person approved stays approved, so only a guard that has not held the load before holds it again.
bool tripsAnotherGuard(const Load& load, const std::vector<TrippedGuard>& tripped);
// How many more new bad rows the file can have before it is sure to be held. Null if no number would do that.
std::optional<qint64> badRowsToSpare(const Definition& definition, const Load& load, size_t fileIndex);

} // namespace studio
