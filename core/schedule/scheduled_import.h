// An import as the runner and the overview need it: read quickly, and as far as a faulty definition allows.
#pragma once

#include "core/history/history.h"

namespace studio {

struct ScheduledImport {
    QString name;
    QDateTime edited;
    Result<Definition> definition;
    Operation operation;
    QJsonObject scheduleJson;
    // It is meant to run by itself, but the definition no longer says when.
    bool hasLostSchedule = false;

    static ScheduledImport read(const Workspace& workspace, History& history, const QString& name);
    // An import that was never applied counts from its first load, or else from when it was written.
    bool isLate(History& history, const QDateTime& now) const;
};

} // namespace studio
