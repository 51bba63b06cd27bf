// Holds a load with too many rows that were not bad before.
#include "core/run/guards/guard.h"

namespace studio {
namespace {

class NewBadRows : public Guard {
public:
    using Guard::Guard;

    QString reason() override {
        const LoadFile& file = m_in.file;
        const LoadCounts& counts = file.counts;
        if (file.newBad > 0 && counts.read == counts.bad + counts.filtered)
            return Text::tr("Newly bad: %1, and no row is good.").arg(shareOf(file.newBad, counts.read));
        if (file.newBad <= mostRowsWithin(m_in.limit, counts.read))
            return {};
        return Text::tr("Newly bad: %1; the limit is %2%.")
            .arg(shareOf(file.newBad, counts.read), QString::number(m_in.limit));
    }
};

} // namespace

GuardKind newBadRowsGuard() {
    return {.id = "maxBadPercent", .make = makeGuard<NewBadRows>};
}

} // namespace studio
