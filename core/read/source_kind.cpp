#include "core/read/source_kind.h"

#include "core/base/error.h"

namespace studio {

SourceKind SourceKind::mendedRows() {
    return {.id = "mendedRows", .isWhole = false, .mayDelete = false, .mayReplace = false, .needsConverting = false};
}

SourceKind SourceKind::withId(const QString& id) {
    return id == mendedRows().id ? mendedRows() : SourceKind();
}

QString SourceKind::name() const {
    return id == mendedRows().id ? Text::tr("an export of bad rows") : Text::tr("the supplier's whole file");
}

} // namespace studio
