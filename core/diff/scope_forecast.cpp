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

} // namespace studio
