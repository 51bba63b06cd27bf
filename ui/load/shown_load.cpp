#include "ui/load/shown_load.h"

#include "core/history/unread_findings.h"
#include "core/run/apply/undo.h"
#include "core/run/check.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/loads.h"
#include "core/transform/source_fields.h"

namespace studio {

ShownLoad ShownLoad::read(const Workspace& workspace, qint64 id) {
    History history(workspace);
    const Load load = history.load(id);
    ShownLoad shown{
        workspace,
        load,
        attempt([&] { return definitionOfSnapshot(history.definition(load.definitionHash)); }).value_or(Definition()),
        history.logOf(id),
        studio::whyNotUndoable(history, load),
        !warningBeforeRerun(history, load).isEmpty(),
        std::ranges::count(loadsWithUnreadFindings(history, load.importName), id, &Load::id) > 0};
    shown.version = attempt([&] {
                        return versionOfLoad(history, keptVersions(workspace, history, load.importName), load);
                    }).value_or(0);
    return shown;
}

qsizetype ShownLoad::fieldOf(const QString& column) const {
    const int index = plan().columnIndex(column);
    return index >= 0 && plan().columns[size_t(index)].isRead()
               ? findField(plan().columns[size_t(index)].from, file().headers)
               : -1;
}

QString ShownLoad::whyNoRows() const {
    if (load.id == 0)
        return Text::tr("This import has not run yet. Choose Run… or Dry run… above.");
    return load.status == LoadStatus::Running
               ? Text::tr("This load is still running.")
               : Text::tr("This load ended early, and changed no row. The Log tells why.");
}

} // namespace studio
