// The window on one workspace: the list of imports, and beside it the Overview or an import's page.
#pragma once

#include "ui/common/rights.h"
#include "ui/common/running_loads.h"
#include "ui/main/desktop_notices.h"
#include "ui/main/import_commands.h"
#include "ui/main/team_commands.h"
#include "ui/main/workspace_watch.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;
class QSystemTrayIcon;

namespace studio {

class Banner;
class ElidedLabel;
class ImportList;
class ImportPage;
class OverviewPage;
class NeedList;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Workspace& workspace, bool installsDemo = false);
    ~MainWindow() override;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void buildMenus();
    void openWorkspace(const QString& folder);
    void showOverview();
    void showSeat();
    void showFailure(const QString& title, const Error& error);
    void showChosen();
    void showOutcome(const Load& load);
    void notify(const QString& importName, const QString& state, const QString& reason);
    void comeForward(const QString& importName);
    void showTrayIcon();
    void goToBackground();
    // A line for each.
    QStringList schedulesThatWouldStop() const;
    void askToStopSchedules(const QStringList& due);

    Workspace m_workspace;
    Rights m_rights{this};
    RunningLoads m_runs;
    WorkspaceWatch m_watch{m_workspace, m_runs};
    ImportCommands m_commands{this, m_workspace, m_runs, m_watch, m_rights};
    TeamCommands m_team{this, m_workspace, m_watch};
    std::optional<QString> m_wantedImport; // to choose as soon as it is listed
    bool m_isClosing = false;

    QSplitter* m_splitter;
    ImportList* m_list;
    QStackedWidget* m_pages;
    NeedList* m_needs;
    OverviewPage* m_overview;
    ImportPage* m_import;
    Banner* m_absence;
    ElidedLabel* m_place;
    DesktopNotices m_desktop;
    QSystemTrayIcon* m_tray = nullptr;
    QString m_notifiedImport;
};

// The name, icon, language and look of the application. Call it once, before the first window.
void prepareApplication();

} // namespace studio
