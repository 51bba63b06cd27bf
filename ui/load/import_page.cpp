#include "ui/load/import_page.h"

#include "core/schedule/overview.h"
#include "core/store/missing_permissions.h"
#include "core/store/team/store_link.h"
#include "core/triage/follow_up.h"
#include "ui/common/allowing.h"
#include "ui/common/wording.h"
#include "ui/load/change_browser.h"
#include "ui/load/finding_browser.h"
#include "ui/load/history_browser.h"
#include "ui/load/key_browser.h"
#include "ui/load/load_header.h"
#include "ui/load/past_dialog.h"
#include "ui/load/problem_browser.h"
#include "ui/load/source_dialog.h"
#include "ui/load/table_browser.h"

#include <QAction>
#include <QComboBox>
#include <QTabWidget>

namespace studio {
namespace {

// Changes whenever the import's list of loads does.
QString stampOf(const ImportOverview& import) {
    QStringList parts{import.lastApplied.toString(Qt::ISODateWithMs), QString::number(import.waitingLoads.size()),
                      QString::number(import.owedLoads.size()), QString::number(import.stuckTasks.size())};
    if (import.latestLoad)
        parts << QString::number(import.latestLoad->id) << nameOf(import.latestLoad->status)
              << QString::number(std::ranges::count(import.latestLoad->sources, true, &LoadSource::isInInbox));
    return parts.join(' ');
}

QPushButton* buttonFor(QAction* action) {
    QPushButton* button = pushButton(action->text().remove('&'), nullptr, [action] { action->trigger(); });
    button->setIcon(action->icon());
    const auto explain = [action, button] {
        button->setToolTip(action->statusTip().isEmpty() ? action->shortcut().toString(QKeySequence::NativeText)
                                                         : action->toolTip());
    };
    explain();
    QObject::connect(action, &QAction::changed, button, explain);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

ImportPage::ImportPage(Workspace workspace, RunningLoads& runs, const QList<QAction*>& actions)
    : m_workspace(std::move(workspace)), m_title(headingLabel({}, 1.5)), m_subtitle(new ElidedLabel(mutedRole)),
      m_trouble(new Banner), m_need(new Banner), m_header(new LoadHeader(runs)), m_files(new QComboBox),
      m_tabs(new QTabWidget), m_changes(new ChangeBrowser), m_bad(new ProblemBrowser(ProblemKind::Bad, runs)),
      m_warn(new ProblemBrowser(ProblemKind::Warn, runs)), m_log(new RowTable(tr("Log"))), m_table(new TableBrowser),
      m_history(new HistoryBrowser(pastButtons())), m_keys(new KeyBrowser), m_findings(new FindingBrowser(runs)) {
    QBoxLayout* top = row({m_title, m_subtitle});
    for (QAction* action : actions)
        top->addWidget(buttonFor(action));
    m_log->actAsList(1);
    m_files->setAccessibleName(tr("File of the load"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_files->setParent(m_tabs);
    m_files->hide();
    m_tabs->addTab(m_changes, tr("Changes"));
    m_tabs->addTab(m_bad, {});
    m_tabs->addTab(m_warn, {});
    m_tabs->addTab(panel(column({m_log}), gap), tr("Log"));
    m_tabs->addTab(m_table, tr("Table"));
    m_tabs->addTab(m_history, tr("History"));
    m_tabs->addTab(m_keys, tr("Key history"));
    m_tabs->addTab(m_findings, iconOf(Tone::Warn), {});
    m_tabs->setTabVisible(FindingsTab, false);
    QBoxLayout* all = column({top, m_trouble, m_need, m_header, m_tiles, m_tabs});
    all->setStretchFactor(m_tabs, 1);
    fill(this, all);

    connect(m_header, &LoadHeader::defineWanted, this, &ImportPage::defineWanted);
    connect(m_header, &LoadHeader::versionWanted, this, &ImportPage::versionWanted);
    connect(m_header, &LoadHeader::stepWanted, this, [this](int towardsNewer) {
        if (const auto index = size_t(indexOfShown() - towardsNewer); index < m_loads->size())
            openLoad(m_loads->at(index).id);
    });
    connect(m_findings, &FindingBrowser::dealtWith, this, [this] {
        openLoad(m_wanted);
        emit findingsDealtWith();
    });
    // Only after a click, since the arrow keys must be able to pass this tab.
    connect(
        m_tabs, &QTabWidget::tabBarClicked, this,
        [this](int tab) {
            if (tab == KeyHistoryTab)
                m_keys->setFocus();
        },
        Qt::QueuedConnection);
    connect(m_tiles, &CountTiles::chosen, this, &ImportPage::showCount);
    connect(m_files, &QComboBox::activated, this, [this](int index) {
        m_shown.fileIndex = size_t(index);
        showFile();
    });
    connect(m_changes, &ChangeBrowser::lineActivated, this, &ImportPage::showLine);
    connect(m_bad, &ProblemBrowser::lineActivated, this, &ImportPage::showLine);
    connect(m_warn, &ProblemBrowser::lineActivated, this, &ImportPage::showLine);
    connect(m_history, &HistoryBrowser::loadChosen, this, [this](qint64 id) {
        if (id != m_wanted)
            openLoad(id);
    });
    const auto openChanges = [this](qint64 id) {
        openLoad(id);
        showTab(ChangesTab);
    };
    connect(m_history, &HistoryBrowser::loadOpened, this, openChanges);
    connect(m_keys, &KeyBrowser::loadOpened, this, openChanges);
    const auto showKey = [this](const QString& key) {
        m_keys->showKey(key);
        showTab(KeyHistoryTab);
    };
    m_changes->offerKeyHistory();
    connect(m_changes, &ChangeBrowser::keyHistoryWanted, this, showKey);
    connect(m_bad, &ProblemBrowser::keyHistoryWanted, this, showKey);
    connect(m_warn, &ProblemBrowser::keyHistoryWanted, this, showKey);
    connect(m_table, &TableBrowser::keyHistoryWanted, this, showKey);
}

QWidget* ImportPage::pastButtons() {
    const auto asks = [this](PastDialog::Question question) {
        return [this, question] {
            // A load that ended early may not have come as far as its tables.
            QString table = m_name;
            if (const auto applied = std::ranges::find(*m_loads, LoadStatus::Applied, &Load::status); m_shown.hasRows())
                table = m_shown.file().table;
            else if (applied != m_loads->end() && !applied->files.empty())
                table = applied->files.front().table;
            openDialog(new PastDialog(this, m_workspace, *m_loads, m_wanted, table, question));
        };
    };
    return panel(row({pushButton(tr("Table as it was…"), "view-list-details", asks(PastDialog::Question::Table)),
                      pushButton(tr("Net changes…"), "view-split-left-right", asks(PastDialog::Question::NetChanges)),
                      nullptr}));
}

void ImportPage::showImport(const ImportOverview& import) {
    QStringList facts{import.isPaused ? tr("Paused.") : import.scheduleSentence};
    if (import.nextRun.isValid())
        facts << tr("Next run: %1.").arg(localTime(import.nextRun));
    if (!import.keeper.isEmpty())
        facts << tr("Its database file is at the seat %1.").arg(import.keeper);
    m_header->setKeeper(import.keeper);
    m_subtitle->setPlain(facts.join(' '));
    if (import.error)
        m_trouble->say(Tone::Bad, tr("The definition is not valid, so the import cannot run."),
                       import.error->message());
    else if (!import.missing.isEmpty())
        tellWhatIsMissing(import.missing);
    else if (!import.leftFiles.isEmpty())
        m_trouble->say(Tone::Warn, {}, import.leftFiles);
    else if (import.isLate)
        m_trouble->say(Tone::Warn, {},
                       import.lastApplied.isValid()
                           ? tr("This import is late. Its last load was applied %1.").arg(localTime(import.lastApplied))
                           : tr("This import is late. No load has been applied yet."));
    else
        m_trouble->hide();

    m_missing = import.error ? Permissions() : import.missing;
    m_needs = needsOf(import);
    const bool isOther = std::exchange(m_name, import.name) != import.name;
    if (isOther) {
        m_title->setText(m_name);
        if (m_tabs->currentIndex() == BadRowsTab || m_tabs->currentIndex() == WarnRowsTab)
            m_tabs->setCurrentIndex(ChangesTab);
        m_wanted = 0;
        m_loads = std::make_shared<std::vector<Load>>();
        m_reading.abandon();
        m_history->setLoads(m_loads);
        m_keys->setImport(m_workspace, m_name);
        showLoad({m_workspace});
        m_changes->showNothing(tr("Reading…"));
    }
    pointToNeed();
    if (std::exchange(m_stamp, stampOf(import)) != stampOf(import) || isOther)
        listLoads();
}

// The button must not vanish under the pointer each time that the workspace is read.
void ImportPage::tellWhatIsMissing(const Permissions& missing) {
    if (missing == m_missing)
        return;
    const Error error = errorOfMissing(missing);
    m_trouble->say(Tone::Warn, tr("This import cannot run here yet."), error.message());
    offerToAllow(*m_trouble, m_workspace, error, [this] { m_trouble->hide(); });
}

void ImportPage::listLoads() {
    m_listing.start([workspace = m_workspace, name = m_name](const Job&) { return History(workspace).loads(name); },
                    [this](Result<std::vector<Load>>& loads) {
                        loads ? takeLoads(std::move(*loads)) : showUnreadable(loads.error());
                    });
}

void ImportPage::showUnreadable(const Error& error) {
    if (!isStoreAway(error))
        return m_changes->showNothing(error.message());
    // Without a stamp, the next look at the workspace tries again.
    m_stamp.clear();
    if (m_shown.load.id != 0)
        showLoad({m_workspace});
    m_changes->showNothing(tr("This is shown when the team's store is back."));
}

void ImportPage::takeLoads(std::vector<Load> loads) {
    // A load that has only begun has nothing to show yet.
    const auto hasEnded = [](const Load& load) { return load.status != LoadStatus::Running; };
    const auto newestBefore = std::ranges::find_if(*m_loads, hasEnded);
    const bool followsNewest =
        newestBefore == m_loads->end() ? m_wanted == 0 || !m_loads->empty() : m_wanted >= newestBefore->id;
    m_loads = std::make_shared<const std::vector<Load>>(std::move(loads));
    m_history->setLoads(m_loads);
    const auto newest = std::ranges::find_if(*m_loads, hasEnded);
    if (m_loads->empty())
        showLoad({m_workspace});
    else if (followsNewest || std::ranges::count(*m_loads, m_wanted, &Load::id) == 0)
        openLoad((newest != m_loads->end() ? *newest : m_loads->front()).id);
    else
        openLoad(m_wanted);
}

void ImportPage::openLoad(qint64 id) {
    m_wanted = id;
    m_reading.start([workspace = m_workspace, id](const Job&) { return ShownLoad::read(workspace, id); },
                    [this](Result<ShownLoad>& shown) {
                        if (!shown)
                            return showUnreadable(shown.error());
                        const auto listed = std::ranges::find(*m_loads, shown->load.id, &Load::id);
                        if (listed == m_loads->end() || listed->status != shown->load.status)
                            listLoads();
                        showLoad(std::move(*shown));
                    });
}

qsizetype ImportPage::indexOfShown() const {
    return std::ranges::find(*m_loads, m_shown.load.id, &Load::id) - m_loads->begin();
}

void ImportPage::showLoad(ShownLoad shown) {
    const bool isSame = shown.load.id != 0 && shown.load.toStored() == m_shown.load.toStored();
    shown.fileIndex = m_shown.fileIndex < shown.load.files.size() ? m_shown.fileIndex : 0;
    const bool changesButtons =
        shown.whyNotUndoable != m_shown.whyNotUndoable || shown.hasLaterLoads != m_shown.hasLaterLoads;
    const bool changesFindings = !isSame || shown.hasUnreadFindings != m_shown.hasUnreadFindings;
    m_shown = std::move(shown);
    const Load& load = m_shown.load;
    const qsizetype index = indexOfShown();
    const auto count = qsizetype(m_loads->size());
    m_header->setNeighbours(index + 1 < count, index > 0 && index < count);
    m_history->markCurrent(load.id);
    showLog();
    pointToNeed();
    if (changesFindings)
        showFindings();
    if (!isSame || changesButtons)
        m_header->showLoad(m_shown);
    if (isSame)
        return;
    m_header->setVisible(load.id != 0);
    m_tiles->setVisible(load.hasRows());
    m_files->clear();
    for (const LoadFile& file : load.files)
        m_files->addItem(tr("Table %1: %2").arg(file.table, summaryOf(file.counts)));
    m_files->setCurrentIndex(int(m_shown.fileIndex));
    // A hidden corner widget would still take its room from the tabs.
    m_tabs->setCornerWidget(load.files.size() > 1 ? m_files : nullptr);
    m_files->setVisible(load.files.size() > 1);
    m_tiles->setCounts(load.counts());
    showFile();
    showRowsAtStake();
}

void ImportPage::showFile() {
    const LoadCounts counts = m_shown.hasRows() ? m_shown.file().counts : LoadCounts();
    m_tabs->setTabText(BadRowsTab, counts.bad > 0 ? tr("Bad rows (%1)").arg(localNumber(counts.bad)) : tr("Bad rows"));
    m_tabs->setTabText(WarnRowsTab,
                       counts.warned > 0 ? tr("Warn rows (%1)").arg(localNumber(counts.warned)) : tr("Warn rows"));
    m_bad->showLoad(m_shown);
    m_warn->showLoad(m_shown);
    m_table->showTable(m_workspace, m_name, m_shown.fileIndex);
    m_changes->showLoad(m_shown);
}

void ImportPage::showFindings() {
    const size_t count = m_shown.load.findings.size();
    if (count == 0 && m_tabs->currentIndex() == FindingsTab)
        m_tabs->setCurrentIndex(ChangesTab);
    m_tabs->setTabText(FindingsTab, tr("Findings (%1)").arg(count));
    m_tabs->setTabVisible(FindingsTab, count > 0);
    m_findings->showLoad(m_shown);
}

std::vector<ImportPage::Need> ImportPage::needsOf(const ImportOverview& import) {
    std::vector<Need> needs;
    needs.reserve(import.owedLoads.size() + import.unreadLoads.size() + import.stuckTasks.size());
    for (const Load& load : import.owedLoads)
        needs.push_back({load.id, tr("The rows of load %1 are not in the table.").arg(load.id)});
    for (const Load& load : import.unreadLoads)
        needs.push_back({load.id, tr("Load %1 was applied, and its file looks wrong.").arg(load.id)});
    for (const OwedWork& work : import.stuckTasks)
        needs.push_back({0, tr("Still to do: %1.").arg(work.title)});
    return needs;
}

// The load that is shown tells of its own need.
void ImportPage::pointToNeed() {
    const auto need =
        std::ranges::find_if(m_needs, [this](const Need& one) { return one.load == 0 || one.load != m_shown.load.id; });
    const QString text = need == m_needs.end() || m_shown.load.id == 0 ? QString() : need->text;
    if (std::exchange(m_shownNeed, text) == text)
        return;
    if (text.isEmpty())
        return m_need->hide();
    m_need->say(Tone::Warn, {}, text);
    m_need->offer(tr("Look"), "go-jump", [this, load = need->load] {
        if (load == 0)
            return emit overviewWanted();
        showTab(ChangesTab);
        openLoad(load);
    });
}

void ImportPage::showRowsAtStake() {
    const Load& load = m_shown.load;
    if (m_tabs->currentIndex() == HistoryTab)
        return;
    if (!load.findings.empty() && (m_shown.hasUnreadFindings || load.isWaiting() || load.isDryRun) &&
        (load.status != LoadStatus::Held || isHeldForFindings(load)))
        return m_tabs->setCurrentIndex(FindingsTab);
    if (load.status != LoadStatus::Held)
        return;
    const QString& guard = m_shown.load.errorSetting;
    const bool isForBadRows = std::ranges::any_of(load.files, [](const LoadFile& file) {
        return file.heldBy.value_or(QStringList()).contains("unprotectedRows");
    });
    showCount(guard == "maxDeletedPercent" || guard == "maxOthersDeleted"          ? Count::Deleted
              : guard == "maxBlankedPercent" || (guard.isEmpty() && !isForBadRows) ? Count::Changed
                                                                                   : Count::Bad);
}

void ImportPage::showLog() {
    TableRowList rows;
    for (const LogLine& line : m_shown.log)
        rows.push_back({{{line.time.toLocalTime().toString("HH:mm:ss.zzz"), Tone::Muted}, {line.text}}});
    m_log->setEmptyText(m_shown.whyNoRows());
    m_log->refit();
    m_log->rows().setRows({tr("Time"), tr("Message")}, std::move(rows));
}

void ImportPage::showTab(Tab tab) {
    if (!m_tabs->isTabVisible(tab))
        return;
    m_tabs->setCurrentIndex(tab);
    m_tabs->currentWidget()->setFocus();
}

// In a load of several files, the rows may all be in another file than the one shown.
void ImportPage::showFileWith(qint64 LoadCounts::* count) {
    const std::vector<LoadFile>& files = m_shown.load.files;
    const auto found = std::ranges::find_if(files, [&](const LoadFile& file) { return file.counts.*count > 0; });
    if (found == files.end() || m_shown.file().counts.*count > 0)
        return;
    m_shown.fileIndex = size_t(found - files.begin());
    m_files->setCurrentIndex(int(m_shown.fileIndex));
    showFile();
}

void ImportPage::showCount(Count count) {
    constexpr std::array fields{&LoadCounts::read,    &LoadCounts::added,     &LoadCounts::changed,
                                &LoadCounts::deleted, &LoadCounts::unchanged, &LoadCounts::filtered,
                                &LoadCounts::bad,     &LoadCounts::warned};
    showFileWith(fields[size_t(count)]);
    if (count == Count::Added || count == Count::Changed || count == Count::Deleted) {
        m_changes->showKind(allChangeKinds[size_t(count) - size_t(Count::Added)]);
        m_tabs->setCurrentIndex(ChangesTab);
    } else if (count == Count::Bad || count == Count::Warned) {
        m_tabs->setCurrentIndex(count == Count::Bad ? BadRowsTab : WarnRowsTab);
    }
}

void ImportPage::showLine(qint64 line) {
    openDialog(new SourceDialog(this, m_shown, line));
}

} // namespace studio
