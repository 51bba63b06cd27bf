// Holds a load that would change rows from a file which may be wrong to load, such as an old one picked up again.
#include "core/run/guards/guard.h"

namespace studio {
namespace {

class DoubtfulFile : public Guard {
public:
    using Guard::Guard;

    // A doubt is about the whole load, so it is told once.
    QString reason() override {
        const auto firstChanged = std::ranges::find_if(m_in.load.files, [](const LoadFile& file) {
            return file.counts.added + file.counts.changed + file.counts.deleted > 0;
        });
        if (std::to_address(firstChanged) != &m_in.file)
            return {};
        QStringList doubts;
        for (const LoadSource& source : m_in.load.sources) {
            if (!source.doubt.isEmpty())
                doubts << source.doubt;
        }
        doubts.removeDuplicates();
        return doubts.join(' ');
    }
};

} // namespace

GuardKind doubtfulFileGuard() {
    return {.id = "doubtfulFile", .hasSetting = false, .hasLimit = false, .make = makeGuard<DoubtfulFile>};
}

} // namespace studio
