#include "ui/main/team_commands.h"

#include "core/store/team/store_schema.h"
#include "core/team/backup.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/load/statements_dialog.h"
#include "ui/main/workspace_watch.h"
#include "ui/team/join_dialog.h"
#include "ui/team/share_dialog.h"

#include <QMenu>

namespace studio {

TeamCommands::TeamCommands(QWidget* window, Workspace workspace, WorkspaceWatch& watch)
    : m_window(window), m_workspace(std::move(workspace)), m_watch(watch) {}

void TeamCommands::addTo(QMenu* menu) {
    if (m_workspace.team())
        menu->addAction(icon("user-group-properties"), tr("Roles of the &team…"), this, [this] {
            QStringList statements = roleStatements();
            for (QString& statement : statements)
                statement.chop(1);
            showStatements(m_window, tr("What creates the roles, for the server's administrator"), statements);
        });
    else
        menu->addAction(icon("document-share"), tr("&Share with a team…"), this, &TeamCommands::askToShare);
    menu->addAction(icon("list-add-user"), tr("&Join a team…"), this, &TeamCommands::askToJoin);
    menu->addAction(icon("backup"), tr("&Back up…"), this, &TeamCommands::askToBackUp);
}

void TeamCommands::askToShare() {
    auto* dialog =
        new ShareDialog(m_window, m_workspace, [this](std::function<void()> then) { m_watch.stop(std::move(then)); });
    connect(dialog, &ShareDialog::failed, this, [this] { m_watch.start(false); });
    connect(dialog, &QDialog::accepted, this, &TeamCommands::shared, Qt::QueuedConnection);
    openDialog(dialog);
}

void TeamCommands::askToJoin() {
    auto* dialog = new JoinDialog(m_window);
    connect(dialog, &JoinDialog::joined, this, &TeamCommands::joined, Qt::QueuedConnection);
    openDialog(dialog);
}

void TeamCommands::askToBackUp() {
    if (m_backingUp.isBusy())
        return emit said(tr("A backup is being written."));
    chooseFolder(m_window, tr("Choose an empty folder for the backup"), {}, [this](const QString& folder) {
        emit said(tr("A backup is being written."));
        m_backingUp.start(
            [workspace = m_workspace, folder](const Job& job) { backUpWorkspace(workspace, folder, job); },
            [this, folder](const Result<void>& done) {
                if (done)
                    emit said(tr("The backup is in %1. It opens as a workspace.").arg(folder));
                else
                    showError(m_window, tr("No backup was written."), done.error());
            });
    });
}

} // namespace studio
