#include "ui/main/main_window.h"

#include "core/store/missing_permissions.h"
#include "ui/common/allowing.h"
#include "ui/common/banner.h"
#include "ui/common/file_drop.h"
#include "ui/common/widgets.h"
#include "ui/common/window_words.h"
#include "ui/common/wording.h"
#include "ui/compare/compare_dialog.h"
#include "ui/connections/connections_dialog.h"
#include "ui/load/import_page.h"
#include "ui/main/help.h"
#include "ui/main/import_list.h"
#include "ui/main/progress_strip.h"
#include "ui/notices/notices_dialog.h"
#include "ui/overview/need_list.h"
#include "ui/overview/overview_page.h"
#include "ui/team/store_words.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QSystemTrayIcon>
#include <QTranslator>

namespace studio {
namespace {

constexpr int recentWorkspacesKept = 8;
constexpr int statusMessageMilliseconds = 10'000;

QStringList rememberWorkspace(const QString& folder) {
    QSettings settings;
    QStringList recent = settings.value("recentWorkspaces").toStringList();
    recent.removeAll(folder);
    settings.setValue("recentWorkspaces", QStringList{folder} + recent.mid(0, recentWorkspacesKept));
    return recent;
}

} // namespace

void prepareApplication() {
    QApplication::setOrganizationName("import-studio");
    QApplication::setApplicationName("Import Studio");
    QApplication::setApplicationVersion(STUDIO_VERSION);
    QApplication::setDesktopFileName("import-studio");
    QApplication::setWindowIcon(QIcon(":/import-studio.svg"));
    const QTranslator* language = nullptr;
    for (const auto& [name, folder] :
         {std::pair<QString, QString>{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"import-studio", ":/translations"}}) {
        auto* translator = new QTranslator(qApp);
        language = translator->load(QLocale(), name, "_", folder) ? translator : nullptr;
        if (language != nullptr)
            QApplication::installTranslator(translator);
    }
    installWindowWords(language);
    const bool isDesktopDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    applyTheme(QSettings().value("dark", isDesktopDark).toBool() ? Theme::Dark : Theme::Light);
}

MainWindow::MainWindow(const Workspace& workspace, bool installsDemo)
    : m_workspace(workspace), m_splitter(new QSplitter), m_list(new ImportList), m_pages(new QStackedWidget),
      m_needs(new NeedList(workspace, m_runs)), m_overview(new OverviewPage(m_needs, workspace.team() != nullptr)),
      m_import(new ImportPage(workspace, m_runs, {m_commands.run, m_commands.dryRun, m_commands.define})),
      m_absence(new Banner), m_place(new ElidedLabel(mutedRole)) {
    setWindowTitle(tr("%1 – Import Studio").arg(workspace.folder().section('/', -1)));
    m_pages->addWidget(m_overview);
    m_pages->addWidget(m_import);
    QPushButton* create = pushButton(tr("New import…"), "list-add", [this] { m_commands.create->trigger(); });
    QWidget* side = panel(column({m_list, restrictTo(Role::Editor, create)}), gap);
    side->setBackgroundRole(QPalette::Base);
    side->setAutoFillBackground(true);
    m_splitter->addWidget(side);
    m_splitter->addWidget(m_pages);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({220, 1100});
    QBoxLayout* all = column({m_absence, m_splitter});
    all->setSpacing(0);
    all->setStretchFactor(m_splitter, 1);
    setCentralWidget(panel(all));
    m_place->setPlain(workspace.folder());
    m_place->setContentsMargins(gap, 0, 0, 0);
    statusBar()->addWidget(m_place, 1);
    if (workspace.team())
        m_rights.setRole(std::nullopt);
    statusBar()->addPermanentWidget(new ProgressStrip(m_runs));
    buildMenus();

    connect(m_list, &ImportList::currentItemChanged, this, &MainWindow::showChosen);
    connect(m_overview, &OverviewPage::importChosen, m_list, &ImportList::choose);
    connect(m_overview, &OverviewPage::serverImportWanted, m_commands.createFromServer, &QAction::trigger);
    connect(m_overview, &OverviewPage::newImportWanted, m_commands.create, &QAction::trigger);
    connect(m_needs, &NeedList::changed, &m_watch, &WorkspaceWatch::refresh);
    connect(m_needs, &NeedList::loadWanted, this, [this](const QString& name, qint64 load) {
        m_list->choose(name);
        m_import->openLoad(load);
    });
    connect(m_needs, &NeedList::badRowsWanted, this, [this](const QString& name, qint64 load) {
        m_list->choose(name);
        m_import->openLoad(load);
        m_import->showTab(ImportPage::BadRowsTab);
    });
    connect(m_needs, &NeedList::defineWanted, this, [this](const QString& name, const QString& place) {
        m_list->choose(name);
        m_commands.defineAt(place);
    });
    connect(m_import, &ImportPage::versionWanted, &m_commands, &ImportCommands::showVersion);
    connect(m_import, &ImportPage::findingsDealtWith, &m_watch, &WorkspaceWatch::refresh);
    connect(m_import, &ImportPage::overviewWanted, this, [this] { m_list->choose({}); });
    connect(m_import, &ImportPage::defineWanted, &m_commands, &ImportCommands::defineAt);
    connect(&m_commands, &ImportCommands::importWanted, this, [this](const QString& name) {
        m_wantedImport = name;
        m_watch.refresh();
    });
    connect(&m_watch, &WorkspaceWatch::refreshed, this, &MainWindow::showOverview);
    connect(&m_watch, &WorkspaceWatch::needsPerson, this, &MainWindow::notify);
    connect(&m_desktop, &DesktopNotices::clicked, this, &MainWindow::comeForward);
    connect(&m_runs, &RunningLoads::finished, this, &MainWindow::showOutcome);
    connect(&m_runs, &RunningLoads::failed, this, &MainWindow::showFailure);
    connect(&m_team, &TeamCommands::shared, this, [this] {
        m_isClosing = true;
        openWorkspace(m_workspace.folder());
    });
    connect(&m_team, &TeamCommands::joined, this, &MainWindow::openWorkspace);
    connect(&m_team, &TeamCommands::said, this,
            [this](const QString& message) { statusBar()->showMessage(message, statusMessageMilliseconds); });
    acceptFiles(this, [this](const QStringList& paths) { m_commands.takeDroppedFiles(paths); });

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1366, 860).boundedTo(screen()->availableSize()));
    m_splitter->restoreState(settings.value("window/splitter").toByteArray());
    m_list->setFocus();
    showChosen();
    m_watch.start(installsDemo);
}

MainWindow::~MainWindow() {
    m_list->disconnect(this);
    deleteChildWidgets(*this);
}

void MainWindow::buildMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_commands.create, m_commands.createFromServer});
    file->addAction(icon("document-open-folder"), tr("&Open workspace…"), QKeySequence::Open, this, [this] {
        chooseFolder(this, tr("Open a workspace, or an empty folder for a new one"), m_workspace.folder(),
                     [this](const QString& folder) { openWorkspace(folder); });
    });
    QMenu* recent = file->addMenu(icon("document-open-recent"), tr("&Recent workspaces"));
    for (const QString& folder : rememberWorkspace(m_workspace.folder()))
        recent->addAction(withoutMnemonic(folder), this, [this, folder] { openWorkspace(folder); });
    recent->setEnabled(!recent->isEmpty());
    file->addSeparator();
    m_team.addTo(file);
    file->addSeparator();
    file->addAction(icon("application-exit"), tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* import = menuBar()->addMenu(tr("&Import"));
    import->addActions({m_commands.run, m_commands.dryRun, m_commands.define, m_commands.versions});
    import->addSeparator();
    import->addActions(
        {m_commands.pause, m_commands.addSupplier, m_commands.duplicate, m_commands.rename, m_commands.remove});
    file->setToolTipsVisible(m_workspace.team() != nullptr);
    import->setToolTipsVisible(m_workspace.team() != nullptr);
    m_list->addActions(import->actions());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Overview"), Qt::CTRL | Qt::Key_0, this, [this] { m_list->choose({}); });
    for (int tab = 0; const QString& title : {tr("&Changes"), tr("&Bad rows"), tr("&Warn rows"), tr("&Log"),
                                              tr("&Table"), tr("&History"), tr("&Key history"), tr("&Findings")}) {
        QAction* action = view->addAction(title, Qt::CTRL | Qt::Key(Qt::Key_1 + tab), this,
                                          [this, tab] { m_import->showTab(ImportPage::Tab(tab)); });
        connect(m_commands.define, &QAction::enabledChanged, action, &QAction::setEnabled);
        ++tab;
    }
    view->addSeparator();
    QAction* dark = view->addAction(tr("&Dark"), this, [this](bool isDark) {
        QSettings().setValue("dark", isDark);
        applyTheme(isDark ? Theme::Dark : Theme::Light);
        showOverview();
    });
    dark->setCheckable(true);
    dark->setChecked(palette().color(QPalette::Window).lightness() < 128);

    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    tools->addAction(icon("view-split-left-right"), tr("Compare two &files…"), Qt::CTRL | Qt::Key_D, this,
                     [this] { openDialog(new CompareDialog(this)); });
    tools->addAction(icon("server-database"), tr("&Connections…"), Qt::CTRL | Qt::Key_K, this,
                     [this] { openDialog(new ConnectionsDialog(this, m_workspace)); });
    tools->addAction(icon("notifications"), tr("&Notices…"), Qt::CTRL | Qt::Key_M, this,
                     [this] { openDialog(new NoticesDialog(this, m_workspace)); });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(icon("help-contents"), tr("&Manual"), Qt::Key_F1, this, [this] { showManual(this); });
    help->addAction(icon("help-about"), tr("&About Import Studio"), this, [this] { showAbout(this); });
}

void MainWindow::openWorkspace(const QString& folder) {
    auto* window = new MainWindow(Workspace(folder));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    close();
}

void MainWindow::showOverview() {
    if (m_workspace.team())
        showSeat();
    m_overview->showOverview(m_watch.overview());
    if (m_watch.absence())
        m_overview->forgetRunners();
    if (m_watch.overview())
        m_list->setImports(m_watch.overview()->imports);
    if (m_wantedImport)
        m_list->choose(*std::exchange(m_wantedImport, std::nullopt));
    showChosen();
}

void MainWindow::showSeat() {
    const Result<Overview>& overview = m_watch.overview();
    const std::optional<Error>& absence = m_watch.absence();
    m_rights.setRole(overview && !absence ? std::optional(overview->role) : std::nullopt);
    if (absence)
        m_absence->say(Tone::Bad, tr("The team's store is away. Work goes on by itself when it is back."),
                       whyStoreIsAway(*absence));
    else
        m_absence->hide();
    if (!overview)
        return;
    const QStringList roles{tr("viewer"), tr("operator"), tr("editor")};
    m_place->setPlain(tr("%1 · in the team as %2 (role: %3)")
                          .arg(m_workspace.folder(), m_workspace.seat().person(), roles[int(overview->role)]));
}

void MainWindow::showFailure(const QString& title, const Error& error) {
    m_watch.refresh();
    const Permissions missing = permissionsMissingIn(error);
    if (missing.isEmpty())
        return showError(this, title, error);
    askToAllow(this, m_workspace, missing, [this] {
        statusBar()->showMessage(tr("It is allowed now. Try again."), statusMessageMilliseconds);
        m_watch.refresh();
    });
}

void MainWindow::showChosen() {
    const ImportOverview* import = m_watch.find(m_list->currentImport());
    m_commands.setImport(import != nullptr ? import->name : QString());
    if (import != nullptr)
        m_import->showImport(*import);
    m_pages->setCurrentWidget(import != nullptr ? static_cast<QWidget*>(m_import) : m_overview);
}

void MainWindow::showOutcome(const Load& load) {
    if (m_import->importName() == load.importName)
        m_import->openLoad(load.id);
    m_watch.refresh();
    QStringList parts{load.importName, tr("Load %1").arg(load.id), labelOf(load.status)};
    if (load.status == LoadStatus::Applied)
        parts << summaryOf(load.counts());
    statusBar()->showMessage(parts.join(" · "), statusMessageMilliseconds);
}

void MainWindow::notify(const QString& importName, const QString& state, const QString& reason) {
    const QString title = importName.isEmpty() ? state : importName + ": " + state;
    const QString text = inWindowWords(reason);
    if (importName != m_list->currentImport() || importName.isEmpty())
        statusBar()->showMessage(title + " · " + text.simplified(), statusMessageMilliseconds);
    // One of its dialogs may be the active window.
    if (QApplication::activeWindow() != nullptr && isVisible() && !isMinimized())
        return;
    m_desktop.show(importName, title, text, [=, this] {
        if (!QSystemTrayIcon::isSystemTrayAvailable())
            return QApplication::alert(this);
        m_notifiedImport = importName;
        showTrayIcon();
        m_tray->showMessage(title, withoutMarkup(text), QSystemTrayIcon::Warning);
    });
}

void MainWindow::comeForward(const QString& importName) {
    m_list->choose(importName);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    activateWindow();
    if (m_tray != nullptr)
        m_tray->hide();
}

void MainWindow::showTrayIcon() {
    if (m_tray == nullptr) {
        m_tray = new QSystemTrayIcon(windowIcon(), this);
        m_tray->setToolTip(windowTitle());
        const auto open = [this] { comeForward(std::exchange(m_notifiedImport, {})); };
        // On some desktops a click on the icon only opens its menu.
        auto* menu = new QMenu(this);
        menu->addAction(tr("Open Import Studio"), this, open);
        m_tray->setContextMenu(menu);
        connect(m_tray, &QSystemTrayIcon::messageClicked, this, open);
        connect(m_tray, &QSystemTrayIcon::activated, this, open);
    }
    m_tray->show();
}

// Without a tray, a hidden window could not be reached again.
void MainWindow::goToBackground() {
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return showMinimized();
    showTrayIcon();
    hide();
}

QStringList MainWindow::schedulesThatWouldStop() const {
    QStringList due;
    if (!m_watch.overview() || m_watch.overview()->isServiceAlive || m_watch.overview()->role == Role::Viewer)
        return due;
    for (const ImportOverview& import : m_watch.overview()->imports) {
        // One that runs after another is due only when that one is.
        if (!import.isPaused && import.keeper.isEmpty() && import.scheduleType != ScheduleType::Manual &&
            import.scheduleType != ScheduleType::After)
            due << import.name + ": " +
                       (import.nextRun.isValid() ? localTime(import.nextRun) : import.scheduleSentence);
    }
    return due;
}

void MainWindow::askToStopSchedules(const QStringList& due) {
    constexpr qsizetype mostNamed = 6;
    QStringList lines = QStringList{tr("These imports will not run while it is closed:")} + due.mid(0, mostNamed);
    if (due.size() > mostNamed)
        lines << tr("and %1 more").arg(due.size() - mostNamed);
    if (const QStringList running = m_runs.runningImports(); !running.isEmpty())
        lines << QString() << tr("Still running: %1. A cancelled load changes no row.").arg(running.join(", "));
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Close Import Studio?"), lines.join('\n'), QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    QPushButton* keep = box->addButton(tr("Keep running in the background"), QMessageBox::AcceptRole);
    box->setDefaultButton(keep);
    connect(keep, &QPushButton::clicked, this, &MainWindow::goToBackground, Qt::QueuedConnection);
    connect(
        box->addButton(tr("Close and stop them"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
        [this] {
            m_isClosing = true;
            close();
        },
        Qt::QueuedConnection);
    openDialog(box);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (const QStringList due = schedulesThatWouldStop(); !due.isEmpty() && !m_isClosing && !qApp->isSavingSession()) {
        event->ignore();
        return askToStopSchedules(due);
    }
    const QStringList running = m_runs.runningImports();
    if (!running.isEmpty() && !m_isClosing) {
        event->ignore();
        return confirm(this, tr("Cancel what is running, and close?"),
                       tr("Still running: %1. A cancelled load changes no row.").arg(running.join(", ")),
                       tr("Cancel and close"), [this] {
                           m_isClosing = true;
                           close();
                       });
    }
    for (const QString& name : running)
        m_runs.cancel(name);
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/splitter", m_splitter->saveState());
}

} // namespace studio
