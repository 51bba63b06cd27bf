// Keeps the window in step with its workspace: it runs the schedules, and notices what any process does there.
#pragma once

#include "core/schedule/overview.h"
#include "ui/common/background.h"

#include <QTimer>

namespace studio {

class RunningLoads;

class WorkspaceWatch : public QObject {
    Q_OBJECT

public:
    WorkspaceWatch(Workspace workspace, RunningLoads& runs);

    // With `installsDemo`, an empty workspace gets the demo first.
    void start(bool installsDemo);
    // Until the next start. `then` is called once its runs have ended.
    void stop(std::function<void()> then);
    void refresh();
    // Why the team's store does not answer. The overview is meanwhile the last that was read.
    const std::optional<Error>& absence() const { return m_absence; }
    const Result<Overview>& overview() const { return m_overview; }
    // Null if there is no such import.
    const ImportOverview* find(const QString& name) const;

signals:
    void refreshed();
    // A load was held or failed, or an import turned late.
    void needsPerson(const QString& importName, const QString& state, const QString& reason);

private:
    void startRunner();
    void announce(const Overview& overview);

    Workspace m_workspace;
    RunningLoads& m_runs;
    Result<Overview> m_overview;
    std::optional<QHash<QString, QString>> m_announced;
    std::optional<Error> m_absence;
    bool m_hasRead = false;
    bool m_isStopped = false;
    std::function<void()> m_onceStopped;
    QTimer m_poll;
    Background m_reading;
    Background m_running;
};

} // namespace studio
