// Holds a load whose file does not add up to the figures that its supplier states.
#include "core/run/guards/guard.h"

namespace studio {
namespace {

class MissedTotals : public Guard {
public:
    using Guard::Guard;

    QString reason() override { return m_in.file.missedTotals.join(' '); }
};

} // namespace

GuardKind missedTotalsGuard() {
    return {.id = "controlTotals", .hasLimit = false, .make = makeGuard<MissedTotals>};
}

} // namespace studio
