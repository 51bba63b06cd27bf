#include "core/base/text.h"
#include "core/run/guards/guard.h"

// Holds a load that restates a part, where a new bad row may cause deletes: without a key nothing keeps its old
// version, and one that the database refuses has widened the part by then.

namespace studio {
namespace {

class UnprotectedRows : public Guard {
public:
    using Guard::Guard;

    QString reason() override {
        const LoadFile& file = m_in.file;
        if (!file.restatesAPart)
            return {};
        const int parent = m_in.plan.restated->parent;
        const qint64 refused = file.newlyRefused + (parent < 0 ? 0 : m_in.load.files[size_t(parent)].newlyRefused);
        if (refused > 0 && file.counts.deleted > 0)
            return Text::tr("It would delete rows (%1) from a part that may be restated only by rows that the database "
                            "refused (%2).")
                .arg(grouped(file.counts.deleted), grouped(refused));
        if (file.policy().isKeyed() || file.newBad == 0)
            return {};
        return Text::
            tr("Newly bad: %1. Without a key, their old versions would be deleted with the rest of the restated part.")
                .arg(shareOf(file.newBad, file.counts.read));
    }
};

} // namespace

GuardKind unprotectedRowsGuard() {
    return {.id = "unprotectedRows", .hasSetting = false, .hasLimit = false, .make = makeGuard<UnprotectedRows>};
}

} // namespace studio
