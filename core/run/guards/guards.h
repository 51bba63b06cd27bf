// The checks that hold a load which looks like an accident.
#pragma once

#include "core/history/load.h"

namespace studio {

struct TrippedGuard {
    QString setting;
    size_t fileIndex = 0;
    QString reason; // with the guard's numbers
};

std::vector<TrippedGuard> trippedGuards(const Definition& definition, const Load& load);
void hold(Load& load, const std::vector<TrippedGuard>& tripped);

} // namespace studio
