#include "ui/overview/overview_page.h"

#include "core/triage/follow_up.h"
#include "ui/common/banner.h"
#include "ui/common/rights.h"
#include "ui/common/wording.h"
#include "ui/overview/import_state.h"
#include "ui/overview/load_bars.h"
#include "ui/overview/need_list.h"
#include "ui/overview/seat_table.h"

namespace studio {
namespace {

enum OverviewColumn : int { RecentLoadsColumn = 2, OutcomeColumn = 6 };

QString outcomeOfLatest(const Load& load) {
    if (!load.hasRows())
        return {};
    const QString frame = load.status != LoadStatus::Applied ? Text::tr("Not in the table: %1")
                          : isOfMendedRows(load)             ? Text::tr("Only corrected rows: %1")
                                                             : "%1";
    return frame.arg(summaryOf(load.counts()));
}

TableRow overviewRow(const ImportOverview& import) {
    const ImportState state = stateOf(import);
    const std::optional<Load>& latest = import.latestLoad;
    const QString next = import.isPaused ? OverviewPage::tr("paused")
                         : import.nextRun.isValid()
                             ? localTime(import.nextRun)
                             : import.scheduleSentence.chopped(import.scheduleSentence.endsWith('.') ? 1 : 0);

    const ImportGlance glance = ImportGlance::of(import);
    return {
        {{import.name},
         {.text = state.word, .badge = state.tone},
         {.tip = glance.words},
         import.rows ? Cell::ofCount(*import.rows) : Cell(),
         {latest ? localTime(latest->started) : QString()},
         {.text = next, .tone = import.nextRun.isValid() ? Tone::Plain : Tone::Muted, .tip = import.scheduleSentence},
         {latest ? outcomeOfLatest(*latest) : QString()}},
        glance};
}

} // namespace

OverviewPage::OverviewPage(NeedList* needs, bool isOfTeam)
    : m_welcome(welcome()), m_summary(new Banner), m_needs(needs), m_runner(new Banner) {
    m_table->actAsList(OutcomeColumn);
    m_table->setItemDelegateForColumn(RecentLoadsColumn, new LoadBars(m_table));
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    QBoxLayout* all = column(
        {headingLabel(tr("Overview"), 1.5), m_summary, m_needs, headingLabel(tr("All imports")), m_table, m_runner});
    all->insertSpacing(all->indexOf(m_needs) + 1, gap);
    all->setStretchFactor(m_table, 1);
    if (isOfTeam) {
        m_seats = new SeatTable;
        all->insertWidget(all->indexOf(m_runner), headingLabel(m_seats->accessibleName()));
        all->insertWidget(all->indexOf(m_runner), m_seats);
    }
    m_content = panel(all);
    fill(this, column({m_welcome, m_content}));
    m_welcome->hide();
    const auto choose = [this](const QModelIndex& index) {
        if (const auto* glance = m_table->subjectAt<ImportGlance>(index.row()))
            emit importChosen(QString(glance->name));
    };
    connect(m_table, &RowTable::clicked, this, choose);
    connect(m_table, &RowTable::activated, this, choose);
}

QWidget* OverviewPage::welcome() {
    auto* picture = new QLabel;
    picture->setPixmap(QIcon(":/import-studio.svg").pixmap(72));
    QLabel* note = plainLabel(tr("You see its rows at once, with the format, types and key filled in.\n"
                                 "Each run then keeps a database table equal to the latest file."),
                              mutedRole);
    note->setAlignment(Qt::AlignCenter);
    QBoxLayout* layout = column({nullptr});
    for (QWidget* part : std::initializer_list<QWidget*>{
             picture, headingLabel(tr("Drop a supplier's file here"), 1.5), note,
             restrictTo(Role::Editor, panel(row({pushButton(tr("Choose a file…"), "document-open",
                                                            [this] { emit newImportWanted(); }),
                                                 pushButton(tr("Fetch from a server…"), "document-open-remote",
                                                            [this] { emit serverImportWanted(); })})))})
        layout->addWidget(part, 0, Qt::AlignHCenter);
    layout->addStretch(1);
    layout->setSpacing(2 * gap);
    return panel(layout);
}

void OverviewPage::showOverview(const Result<Overview>& overview) {
    m_welcome->setVisible(overview && overview->imports.empty());
    m_content->setVisible(m_welcome->isHidden());
    if (!overview) {
        m_table->rows().clear();
        return m_summary->say(Tone::Bad, tr("The workspace cannot be read."), overview.error().message());
    }
    TableRowList rows;
    int needy = 0;
    for (const ImportOverview& import : overview->imports)
        rows.insert(stateOf(import).need.isEmpty() ? rows.end() : rows.begin() + needy++, overviewRow(import));
    if (needy == 0 && !overview->missingForNotices.isEmpty())
        m_summary->say(Tone::Warn, tr("The notices need you."));
    else if (needy == 0)
        m_summary->say(Tone::Good, tr("Nothing needs you."));
    else
        m_summary->say(Tone::Warn, needy == 1 ? tr("1 import needs you.") : tr("%1 imports need you.").arg(needy));
    m_needs->showNeeds(*overview);
    m_table->refit();
    m_table->rows().setRows({tr("Import"), tr("Status"), tr("Last %1 loads").arg(recentLoadCount), tr("Rows"),
                             tr("Last load"), tr("Next run"), tr("Outcome")},
                            std::move(rows));
    describeRunner(*overview);
}

void OverviewPage::forgetRunners() {
    if (m_seats != nullptr) {
        m_seats->setEmptyText(tr("Not known while the store is away."));
        m_seats->rows().clear();
    }
}

void OverviewPage::describeRunner(const Overview& overview) {
    if (m_seats != nullptr)
        m_seats->showRunners(overview.runners);
    if (overview.role == Role::Viewer || std::ranges::all_of(overview.imports, [](const ImportOverview& one) {
            return one.scheduleType == ScheduleType::Manual;
        }))
        return m_runner->hide();
    if (overview.isServiceAlive)
        m_runner->say(Tone::Good, {}, tr("Schedules go on when this window is closed: the service is running."));
    else if (std::ranges::any_of(overview.runners,
                                 [](const TeamRunner& one) { return one.isAlive && !one.isThisProcess; }))
        m_runner->hide();
    else
        m_runner->say(Tone::Changed, {},
                      tr("Schedules run only while Import Studio does. When you close this window, it offers to keep "
                         "running in the background."));
}

} // namespace studio
