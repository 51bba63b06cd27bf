// What a person can do with the chosen import: define, run, pause, copy, rename and delete it.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/background.h"

#include <QWidget>

#include <list>

namespace studio {

class Rights;
class RunningLoads;
class DefineDialog;
class WorkspaceWatch;

class ImportCommands : public QObject {
    Q_OBJECT

public:
    ImportCommands(QWidget* window, Workspace workspace, RunningLoads& runs, WorkspaceWatch& watch,
                   const Rights& rights);

    // Empty for none.
    void setImport(const QString& name);
    // Offers to run the chosen import if the files fit its patterns, and else starts a new one from the first.
    void takeDroppedFiles(const QStringList& paths);
    void defineAt(const QString& place);
    // 0 is the current one.
    void showVersion(int number);

    QAction* const create;
    QAction* const createFromServer;
    QAction* const run;
    QAction* const dryRun;
    QAction* const define;
    QAction* const versions;
    QAction* const pause;
    QAction* const duplicate;
    QAction* const addSupplier;
    QAction* const rename;
    QAction* const remove;

signals:
    void importWanted(const QString& name);

private:
    QAction* action(const QString& text, const char* iconName, const QKeySequence& keys, std::function<void()> work);
    void updateActions();
    void askToCreate();
    void togglePause();
    void askToDuplicate();
    void askToAddSupplier();
    void defineOver(const QString& name, const QString& sample);
    void askToRename();
    void askToDelete();
    void createFrom(const QStringList& samples);
    void openDefine(DefineDialog* dialog);
    void askToRun(const QString& name, const QStringList& files, bool isDryRun, bool wereDropped = false);
    // Runs it on a worker, and then shows `shownAfter`.
    void change(const QString& failure, const QString& shownAfter, std::function<void(const Job&)> work);
    QString samplesKey(const QString& name) const;

    QWidget* m_window;
    Workspace m_workspace;
    RunningLoads& m_runs;
    WorkspaceWatch& m_watch;
    const Rights& m_rights;
    QString m_name;
    Background m_opening;
    std::list<Background> m_changes;
};

} // namespace studio
