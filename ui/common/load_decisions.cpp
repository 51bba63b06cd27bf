#include "ui/common/load_decisions.h"

#include "core/triage/follow_up.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

namespace studio {

void askToRerun(QWidget* parent, RunningLoads& runs, const Workspace& workspace, const Load& load, bool hasLaterLoads) {
    QString detail = Text::tr("%1 is loaded under today's definition.").arg(fileNamesOf(load));
    if (hadDeletesLeftOut(load))
        detail += ' ' + Text::tr("As before, nothing is deleted.");
    if (hasLaterLoads)
        detail += ' ' + Text::tr("There are newer loads, and this file would overwrite what they changed.");
    confirm(parent, Text::tr("Load the files of load %1 again?").arg(load.id), detail, Text::tr("Rerun"),
            [&runs, workspace, load] {
                runs.start(load.importName, Text::tr("The load was not run again."), [=](const Job& job) {
                    return rerunLoad(workspace, load.id, {.noDeletes = hadDeletesLeftOut(load)}, job);
                });
            });
}

void askToRefuse(QWidget* parent, RunningLoads& runs, const Workspace& workspace, const Load& load) {
    const auto refuse = [&runs, workspace, load] {
        runs.start(load.importName, Text::tr("The load was not refused."),
                   [=](const Job& job) { return refuseLoad(workspace, load.id, job); });
    };
    if (!load.isOwed())
        return refuse();
    confirm(parent, Text::tr("Refuse load %1?").arg(load.id),
            Text::tr("The rows of %1 stay out of the table, and no later file will bring them.").arg(fileNamesOf(load)),
            Text::tr("Refuse load"), refuse);
}

} // namespace studio
