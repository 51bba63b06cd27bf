#include "ui/main/import_commands.h"

#include "core/base/hash.h"
#include "core/history/history.h"
#include "core/history/source_files.h"
#include "core/run/check.h"
#include "core/run/imports/import_files.h"
#include "core/source/file_sets.h"
#include "core/triage/follow_up.h"
#include "ui/common/rights.h"
#include "ui/common/running_loads.h"
#include "ui/common/widgets.h"
#include "ui/define/define_dialog.h"
#include "ui/main/run_dialog.h"
#include "ui/main/supplier_dialog.h"
#include "ui/main/versions_dialog.h"
#include "ui/main/workspace_watch.h"

#include <QAction>
#include <QFile>
#include <QSettings>

namespace studio {
namespace {

constexpr qint64 loadsSearchedForSamples = 20;

// The files of the latest load that still has them; else those that the import was last defined over.
QStringList samplesOf(const Workspace& workspace, const QString& name, const QString& settingsKey) {
    for (const Load& load : History(workspace).loads(name, loadsSearchedForSamples)) {
        QStringList paths;
        for (const LoadSource& source : std::span(load.sources).first(load.leadCount()))
            paths << readablePathOf(workspace, load, source);
        const auto exists = [](const QString& path) { return QFile::exists(path); };
        if (!paths.isEmpty() && !isOfMendedRows(load) && std::ranges::all_of(paths, exists))
            return paths;
    }
    return QSettings().value(settingsKey).toStringList();
}

bool fitsPatterns(const Definition& definition, const QStringList& paths) {
    return std::ranges::all_of(paths, [&](const QString& path) {
        return std::ranges::any_of(definition.entries(), [&](const FilePlan* file) {
            return isTakenBy(file->pattern, path.section('/', -1));
        });
    });
}

} // namespace

ImportCommands::ImportCommands(QWidget* window, Workspace workspace, RunningLoads& runs, WorkspaceWatch& watch,
                               const Rights& rights)
    : create(action(tr("&New import…"), "list-add", QKeySequence::New, [this] { askToCreate(); })),
      createFromServer(
          action(tr("New import from a &server…"), "document-open-remote", {}, [this] { createFrom({}); })),
      run(action(tr("&Run…"), "media-playback-start", Qt::CTRL | Qt::Key_R, [this] { askToRun(m_name, {}, false); })),
      dryRun(action(tr("Dr&y run…"), "document-preview", Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                    [this] { askToRun(m_name, {}, true); })),
      define(action(tr("&Define…"), "configure", Qt::CTRL | Qt::Key_E, [this] { defineAt({}); })),
      versions(action(tr("&Versions…"), "document-open-recent", {}, [this] { showVersion(0); })),
      pause(action(tr("&Pause the schedule"), "media-playback-pause", {}, [this] { togglePause(); })),
      duplicate(action(tr("D&uplicate…"), "edit-copy", {}, [this] { askToDuplicate(); })),
      addSupplier(action(tr("&Add another supplier to this table…"), "list-add", {}, [this] { askToAddSupplier(); })),
      rename(action(tr("Rena&me…"), "edit-rename", Qt::Key_F2, [this] { askToRename(); })),
      remove(action(tr("De&lete…"), "edit-delete", {}, [this] { askToDelete(); })), m_window(window),
      m_workspace(std::move(workspace)), m_runs(runs), m_watch(watch), m_rights(rights) {
    pause->setCheckable(true);
    connect(&runs, &RunningLoads::changed, this, &ImportCommands::updateActions);
    connect(&rights, &Rights::changed, this, &ImportCommands::updateActions);
}

QAction* ImportCommands::action(const QString& text, const char* iconName, const QKeySequence& keys,
                                std::function<void()> work) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, std::move(work));
    return action;
}

void ImportCommands::setImport(const QString& name) {
    m_name = name;
    updateActions();
}

void ImportCommands::updateActions() {
    const ImportOverview* import = m_watch.find(m_name);
    const bool isIdle = import != nullptr && !m_runs.isRunning(m_name);
    const auto offer = [](QAction* action, bool fits, const QString& whyNot) {
        action->setEnabled(fits && whyNot.isEmpty());
        action->setStatusTip(whyNot);
        action->setToolTip(plainTip(whyNot));
    };
    const QString whyNotEdit = m_rights.whyNot(Role::Editor);
    QString whyNotRun = m_rights.whyNot(Role::Operator);
    if (whyNotRun.isEmpty() && import != nullptr && !import->keeper.isEmpty())
        whyNotRun = tr("Only the seat %1 has its database file.").arg(import->keeper);
    for (QAction* action : {create, createFromServer})
        offer(action, true, whyNotEdit);
    for (QAction* action : {run, dryRun})
        offer(action, isIdle, whyNotRun);
    for (QAction* action : {addSupplier, rename, remove})
        offer(action, isIdle, whyNotEdit);
    offer(duplicate, import != nullptr, whyNotEdit);
    for (QAction* action : {define, versions})
        action->setEnabled(import != nullptr);
    offer(pause, import != nullptr && (import->isPaused || import->scheduleType != ScheduleType::Manual), whyNotEdit);
    pause->setChecked(import != nullptr && import->isPaused);
}

QString ImportCommands::samplesKey(const QString& name) const {
    return "samples/" + hashOf((m_workspace.folder() + '/' + name).toStdString()).toHex();
}

void ImportCommands::takeDroppedFiles(const QStringList& paths) {
    m_name.isEmpty() ? createFrom({paths.front()}) : askToRun(m_name, paths, false, true);
}

void ImportCommands::createFrom(const QStringList& samples) {
    QStringList taken;
    for (const ImportOverview& import : m_watch.overview().value_or(Overview()).imports)
        taken << import.name << import.tables;
    openDefine(new DefineDialog(m_window, m_workspace, {}, samples, taken));
}

void ImportCommands::defineAt(const QString& place) {
    m_opening.start([workspace = m_workspace, name = m_name, key = samplesKey(m_name)](
                        const Job&) { return std::pair(workspace.readImport(name), samplesOf(workspace, name, key)); },
                    [this, place](const Result<std::pair<QJsonObject, QStringList>>& found) {
                        if (!found)
                            return showError(m_window,
                                             tr("The definition cannot be opened. Mend its file in a text editor."),
                                             found.error());
                        auto* dialog = new DefineDialog(m_window, m_workspace, found->first, found->second);
                        openDefine(dialog);
                        dialog->showPlace(place);
                    });
}

void ImportCommands::showVersion(int number) {
    auto* dialog = new VersionsDialog(m_window, m_workspace, m_name, number);
    connect(dialog, &VersionsDialog::restored, &m_watch, &WorkspaceWatch::refresh);
    openDialog(dialog);
}

void ImportCommands::openDefine(DefineDialog* dialog) {
    connect(dialog, &DefineDialog::saved, this, [this](const QString& name, const QStringList& samples, bool wantsRun) {
        change({}, name, [key = samplesKey(name), samples](const Job&) { QSettings().setValue(key, samples); });
        // A sample from the server would be loaded a second time once it is fetched.
        const bool isFetched = samples.value(0).startsWith(m_workspace.cacheFolder() + '/');
        if (wantsRun)
            askToRun(name, isFetched ? QStringList() : samples, false);
    });
    openDialog(dialog);
}

void ImportCommands::askToRun(const QString& name, const QStringList& files, bool isDryRun, bool wereDropped) {
    m_opening.start(
        [workspace = m_workspace, name, key = samplesKey(name)](const Job&) {
            return std::pair(checkImport(workspace, name), samplesOf(workspace, name, key).value(0));
        },
        [=, this](const Result<std::pair<Definition, QString>>& found) {
            if (wereDropped && (!found || !fitsPatterns(found->first, files)))
                return createFrom({files.front()});
            if (!found)
                return showError(m_window, tr("The import cannot run until its definition is mended."), found.error());
            auto* dialog = new RunDialog(m_window, found->first, files, found->second.section('/', 0, -2), isDryRun);
            if (wereDropped)
                dialog->offerNewImport();
            connect(dialog, &RunDialog::newImportWanted, this, [this, files] { createFrom({files.front()}); });
            connect(dialog, &RunDialog::runWanted, this, [this](const RunRequest& request) {
                m_runs.start(
                    request.importName, tr("The import did not run."),
                    [workspace = m_workspace, request](const Job& job) { return runImport(workspace, request, job); });
            });
            openDialog(dialog);
        });
}

void ImportCommands::askToCreate() {
    chooseFile(m_window, tr("Choose a sample of the supplier's file"), {},
               [this](const QString& path) { createFrom({path}); });
}

void ImportCommands::togglePause() {
    change(tr("The schedule was not changed."), m_name,
           [workspace = m_workspace, name = m_name, isPaused = pause->isChecked()](const Job&) {
               pauseImport(workspace, name, isPaused);
           });
}

void ImportCommands::askToDuplicate() {
    askText(m_window, tr("Duplicate"), tr("Name of the copy. It loads the same tables until you change that."),
            m_name + "_copy", [this, workspace = m_workspace, name = m_name](const QString& copy) {
                change(tr("The import was not copied."), copy,
                       [=](const Job&) { duplicateImport(workspace, name, copy); });
            });
}

void ImportCommands::askToAddSupplier() {
    m_opening.start([workspace = m_workspace, name = m_name](const Job&) { return checkImport(workspace, name); },
                    [this](const Result<Definition>& definition) {
                        const Result<const Column*> constant = definition.and_then([](const Definition& checked) {
                            return attempt([&] { return supplierColumnOf(checked); });
                        });
                        if (!constant)
                            return showError(m_window, tr("No supplier can be added."), constant.error());
                        auto* dialog = new SupplierDialog(m_window, m_workspace, *definition, *constant);
                        connect(dialog, &SupplierDialog::added, this, &ImportCommands::defineOver);
                        openDialog(dialog);
                    });
}

void ImportCommands::defineOver(const QString& name, const QString& sample) {
    m_opening.start(
        [workspace = m_workspace, name, sample, key = samplesKey(name)](const Job&) {
            QSettings().setValue(key, QStringList{sample});
            return workspace.readImport(name);
        },
        [this, name, sample](const Result<QJsonObject>& json) {
            if (!json)
                return showError(m_window, tr("The definition cannot be opened. Mend its file in a text editor."),
                                 json.error());
            emit importWanted(name);
            auto* dialog = new DefineDialog(m_window, m_workspace, *json, {sample});
            openDefine(dialog);
            dialog->showPlace(WrittenImport(*json).file(0).columnList().path.place());
        });
}

void ImportCommands::askToRename() {
    askText(m_window, tr("Rename"), tr("New name. The import's history follows it."), m_name,
            [this, workspace = m_workspace, name = m_name](const QString& next) {
                if (next != name)
                    change(tr("The import was not renamed."), next,
                           [=](const Job& job) { renameImport(workspace, name, next, job); });
            });
}

void ImportCommands::askToDelete() {
    confirm(
        m_window, tr("Delete the import %1?").arg(m_name),
        tr("Its definition with all its versions, its history and its archived files go for good. Its tables stay."),
        tr("Delete"), [this, workspace = m_workspace, name = m_name] {
            change(tr("The import was not deleted."), {}, [=](const Job& job) { deleteImport(workspace, name, job); });
        });
}

void ImportCommands::change(const QString& failure, const QString& shownAfter, std::function<void(const Job&)> work) {
    // A second change must not cancel the first.
    m_changes.remove_if([](const Background& earlier) { return !earlier.isBusy(); });
    m_changes.emplace_back().start(std::move(work), [this, failure, shownAfter](const Result<void>& done) {
        if (done)
            emit importWanted(shownAfter);
        else
            showError(m_window, failure, done.error());
    });
}

} // namespace studio
