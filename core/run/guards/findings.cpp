// Holds a load that has findings, if its import asks for that.
#include "core/run/guards/guard.h"

namespace studio {
namespace {

class HeldFindings : public Guard {
public:
    using Guard::Guard;

    QString reason() override {
        if (m_in.context.definition.guards.onFinding() != OnFinding::Hold)
            return {};
        QStringList messages;
        for (const LoadFinding& finding : m_in.load.findings) {
            if (&m_in.load.files.at(finding.fileIndex) == &m_in.file)
                messages << finding.message;
        }
        return messages.join(' ');
    }
};

} // namespace

GuardKind findingsGuard() {
    return {.id = "onFinding", .hasLimit = false, .make = makeGuard<HeldFindings>};
}

} // namespace studio
