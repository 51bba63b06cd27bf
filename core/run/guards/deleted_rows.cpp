// Holds a load that deletes too much of its table, or leaves it empty.
#include "core/run/guards/guard.h"

namespace studio {
namespace {

class DeletedRows : public Guard {
public:
    using Guard::Guard;

    QString reason() override {
        const LoadFile& file = m_in.file;
        const bool replaces = file.policy().replaces();
        const qint64 lost = replaces ? file.counts.deleted - file.counts.added : file.counts.deleted;
        if (file.tableRows > 0 && file.rowsAfter() <= 0)
            return m_in.plan.scope.isEmpty() && file.constants.isEmpty()
                       ? Text::tr("It would delete %1, and leave the table empty.").arg(shareOf(lost, file.tableRows))
                       : Text::tr("It would delete %1, and leave its scope empty.")
                             .arg(shareOf(file.counts.deleted, file.tableRows));
        if (lost <= mostRowsWithin(m_in.limit, file.guardedRows()))
            return {};
        if (file.restatesAPart)
            return Text::tr("The part that the file restates would lose %1; the limit is %2%.")
                .arg(shareOf(lost, file.guardedRows()), QString::number(m_in.limit));
        return (replaces ? Text::tr("It would shrink the table by %1; the limit is %2%.")
                         : Text::tr("It would delete %1; the limit is %2%."))
            .arg(shareOf(lost, file.tableRows), QString::number(m_in.limit));
    }
};

} // namespace

GuardKind deletedRowsGuard() {
    return {.id = "maxDeletedPercent", .make = makeGuard<DeletedRows>};
}

} // namespace studio
