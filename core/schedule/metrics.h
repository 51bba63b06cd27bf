// The states of imports in the text format of Prometheus.
#pragma once

#include "core/schedule/status.h"

namespace studio {

QString metricsOf(const std::vector<ImportStatus>& statuses);

} // namespace studio
