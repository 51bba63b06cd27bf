// Asks the database whether rows would meet a scope, without writing them.
#pragma once

#include "core/diff/scope_forecast.h"
#include "core/target/stager.h"

namespace studio {

// Null without a scope. Every row is in doubt if the scope reads more than the mapped columns.
// The Stager must outlive it, and be outside any transaction.
ScopeForecast scopeForecastOf(Stager& stager, const TableShape& shape);

} // namespace studio
