// The checks that hold a load which looks like an accident.
#pragma once

#include "core/run/run_context.h"

namespace studio {

struct TrippedGuard {
    QString setting;
    size_t fileIndex = 0;
    QString reason; // with the guard's numbers
};

std::vector<TrippedGuard> trippedGuards(const Definition& definition, const Load& load);
// `stager` must be outside any transaction.
inline std::vector<TrippedGuard> trippedGuards(const RunContext& context, const Load& load, Stager*) {
    return trippedGuards(context.definition, load);
}
void hold(Load& load, const std::vector<TrippedGuard>& tripped);

} // namespace studio
