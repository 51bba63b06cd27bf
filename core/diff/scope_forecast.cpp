#include "core/diff/scope_forecast.h"

#include "core/base/error.h"

namespace studio {

Finding outsideScopeFinding(const ModePolicy& policy) {
    return {{},
            policy.replaces()
                ? Text::tr("The row does not meet the \"scope\", so no later load would replace it")
                : Text::tr("The row does not meet the \"scope\", so this import will neither delete nor count it"),
            Text::tr("does not meet the scope")};
}

Finding unknownKeyFinding(const FilePlan& file) {
    return {
        file.columns[size_t(file.key.back())].name,
        (file.scope.isEmpty()
             ? Text::tr("%1 has no row with this key; to leave such rows out, set \"unknownKeys\"")
             : Text::tr("%1 has no row with this key in the \"scope\"; to leave such rows out, set \"unknownKeys\""))
            .arg(file.table),
        Text::tr("unknown key")};
}

Finding outsideIndexFinding() {
    return {{},
            Text::tr("The row does not meet the \"scope\", outside which the key is not unique"),
            Text::tr("does not meet the scope")};
}

} // namespace studio
