#include "core/base/core_share.h"

#include <QThread>

#include <algorithm>
#include <mutex>

namespace studio {
namespace {

std::mutex coresMutex;
int coresTaken = 0;

} // namespace

CoreShare::CoreShare(int wanted) {
    const std::scoped_lock lock(coresMutex);
    m_cores = std::max(1, std::min(wanted, allCores() - coresTaken));
    coresTaken += m_cores;
}

CoreShare::~CoreShare() {
    const std::scoped_lock lock(coresMutex);
    coresTaken -= m_cores;
}

int CoreShare::allCores() {
    // One core at a time splits the file, and cannot feed more.
    constexpr int mostCores = 8;
    const int asked = qEnvironmentVariableIntValue("IMPORT_STUDIO_CORES");
    return std::clamp(asked > 0 ? asked : QThread::idealThreadCount(), 1, mostCores);
}

} // namespace studio
