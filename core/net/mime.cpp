#include "core/net/mime.h"

#include <mutex>

namespace studio {

void startMime() {
    static std::once_flag once;
    std::call_once(once, g_mime_init);
}

} // namespace studio
