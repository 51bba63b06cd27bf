#include "core/base/text.h"
#include "core/run/guards/guard.h"

// Holds a load that restates a part without a key, and has a new bad row: nothing keeps that row's old version.

namespace studio {
namespace {

class UnprotectedRows : public Guard {
public:
    using Guard::Guard;

    QString reason() override {
        const LoadFile& file = m_in.file;
        if (!file.restatesAPart || file.policy().isKeyed() || file.newBad == 0)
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
