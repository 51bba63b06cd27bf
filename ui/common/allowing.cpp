#include "ui/common/allowing.h"

#include "core/store/missing_permissions.h"
#include "ui/common/background.h"
#include "ui/common/banner.h"

namespace studio {
namespace {

// It lives until its work is done, or its parent goes.
struct AllowingWork : QObject {
    using QObject::QObject;
    Background saving;
};

} // namespace

void askToAllow(QWidget* parent, const Workspace& workspace, const Permissions& missing,
                std::function<void()> onAllowed) {
    QStringList lines{Text::tr("Any definition of the team could then do this on your machine, in your name:")};
    for (const Permission& permission : missing)
        lines << QStringLiteral("• ") + permission.describe();
    const auto allow = [parent, workspace, missing, onAllowed = std::move(onAllowed)] {
        auto* work = new AllowingWork(parent);
        work->saving.start([workspace, missing](const Job&) { workspace.seat().allow(missing); },
                           [parent, work, onAllowed](const Result<void>& saved) {
                               work->deleteLater();
                               saved ? onAllowed() : showError(parent, Text::tr("It was not allowed."), saved.error());
                           });
    };
    confirm(parent, Text::tr("Allow this at your seat?"), lines.join('\n'), Text::tr("Allow"), allow);
}

bool offerToAllow(Banner& banner, const Workspace& workspace, const Error& error,
                  const std::function<void()>& onAllowed) {
    const Permissions missing = permissionsMissingIn(error);
    if (!missing.isEmpty())
        banner.offer(Text::tr("Allow…"), "object-unlocked",
                     [&banner, workspace, missing, onAllowed] { askToAllow(&banner, workspace, missing, onAllowed); });
    return !missing.isEmpty();
}

} // namespace studio
