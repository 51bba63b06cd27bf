// What a person can do with the workspace as a whole: share it, join another, back it up, and see the team's roles.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/background.h"

#include <QObject>

class QMenu;

namespace studio {

class WorkspaceWatch;

class TeamCommands : public QObject {
    Q_OBJECT

public:
    TeamCommands(QWidget* window, Workspace workspace, WorkspaceWatch& watch);
    void addTo(QMenu* menu);

signals:
    // This window's workspace is a seat now, and must be opened anew.
    void shared();
    void joined(const QString& folder);
    void said(const QString& message);

private:
    void askToShare();
    void askToJoin();
    void askToBackUp();

    QWidget* m_window;
    Workspace m_workspace;
    WorkspaceWatch& m_watch;
    Background m_backingUp;
};

} // namespace studio
