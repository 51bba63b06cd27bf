// Holds a load with too many rows that were not bad before.
#include "core/base/text.h"
#include "core/history/problems.h"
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
            return Text::tr("Newly bad: %1, and no row is good.").arg(shareOf(file.newBad, counts.read)) +
                   commonestCause();
        if (file.newBad <= mostRowsWithin(m_in.limit, counts.read))
            return {};
        return Text::tr("Newly bad: %1; the limit is %2%.")
                   .arg(shareOf(file.newBad, counts.read), QString::number(m_in.limit)) +
               commonestCause();
    }

private:
    QString commonestCause() const {
        const std::vector<ProblemGroup> groups = problemGroups(
            m_in.context.history, {.load = m_in.load.id, .fileIndex = int(&m_in.file - m_in.load.files.data())});
        if (groups.empty())
            return {};
        const ProblemGroup& group = *std::ranges::max_element(groups, {}, &ProblemGroup::newCount);
        return ' ' +
               (group.column.isEmpty()
                    ? Text::tr("The commonest cause: %1.").arg(group.cause)
                    : Text::tr("The commonest cause, in the column %1: %2.").arg(quoted(group.column), group.cause));
    }
};

} // namespace

GuardKind newBadRowsGuard() {
    return {.id = "maxBadPercent", .make = makeGuard<NewBadRows>};
}

} // namespace studio
