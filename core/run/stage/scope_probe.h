// Asks the database whether rows would meet a scope, without writing them.
#pragma once

#include "core/diff/scope_forecast.h"
#include "core/target/stager.h"

namespace studio {

// Null without a scope. Every row is in doubt if the scope reads more than the values that the file gives.
// A load that is applied at once asks only about the first few thousand values, since writing tells it the rest.
// The Stager must outlive it, and be outside any transaction.
ScopeForecast scopeForecastOf(Stager& stager, const FilePlan& file, bool isAppliedAtOnce);

} // namespace studio
