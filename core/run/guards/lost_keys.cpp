// Holds a load whose deletes may be rows that it could not read.
#include "core/base/text.h"
#include "core/run/guards/guard.h"

namespace studio {
namespace {

class LostKeys : public Guard {
public:
    using Guard::Guard;

    QString reason() override {
        const LoadFile& file = m_in.file;
        if (file.counts.deleted == 0 || double(file.lostKeys) <= m_in.limit)
            return {};
        return Text::tr("It would delete rows (%1) that may be the new bad rows without a readable key (%2); the limit "
                        "for those is %3.")
            .arg(grouped(file.counts.deleted), grouped(file.lostKeys), QString::number(m_in.limit));
    }
};

} // namespace

GuardKind lostKeysGuard() {
    return {.id = "maxLostKeys", .make = makeGuard<LostKeys>};
}

} // namespace studio
