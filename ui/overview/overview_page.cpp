#include "ui/overview/overview_page.h"

#include "core/triage/follow_up.h"
#include "ui/common/banner.h"
#include "ui/common/wording.h"
#include "ui/overview/import_state.h"
#include "ui/overview/owed_list.h"

namespace studio {
namespace {

TableRow overviewRow(const ImportOverview& import) {
    const ImportState state = stateOf(import);
    const std::optional<Load>& latest = import.latestLoad;
    const QString next = import.isPaused ? OverviewPage::tr("paused")
                         : import.nextRun.isValid()
                             ? localTime(import.nextRun)
                             : import.scheduleSentence.chopped(import.scheduleSentence.endsWith('.') ? 1 : 0);
    const QString outcome =
        !state.need.isEmpty() ? state.need.simplified()
        : latest && latest->hasRows()
            ? (isOfMendedRows(*latest) ? Text::tr("Only corrected rows: %1") : "%1").arg(summaryOf(latest->counts()))
            : QString();
    return {
        {{import.name},
         {.text = state.word, .badge = state.tone},
         {latest ? localTime(latest->started) : QString()},
         {.text = next, .tone = import.nextRun.isValid() ? Tone::Plain : Tone::Muted, .tip = import.scheduleSentence},
         {outcome}},
        import.name};
}

} // namespace

OverviewPage::OverviewPage(OwedList* owed)
    : m_welcome(welcome()), m_summary(new Banner), m_owed(owed), m_runner(new Banner) {
    m_table->actAsList(4);
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    m_content = panel(column({headingLabel(tr("Overview"), 1.5), m_summary, m_owed, m_table, m_runner}));
    fill(this, column({m_welcome, m_content}));
    m_welcome->hide();
    const auto choose = [this](const QModelIndex& index) {
        if (const auto* name = m_table->subjectAt<QString>(index.row()))
            emit importChosen(QString(*name));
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
             pushButton(tr("Choose a file…"), "document-open", [this] { emit newImportWanted(); })})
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
    QStringList needy;
    for (const ImportOverview& import : overview->imports) {
        const ImportState state = stateOf(import);
        rows.insert(state.need.isEmpty() ? rows.end() : rows.begin() + needy.size(), overviewRow(import));
        if (!state.need.isEmpty())
            needy << QString("%1 (%2)").arg(import.name, state.word);
    }
    if (needy.isEmpty())
        m_summary->say(Tone::Good, tr("Nothing needs you."));
    else
        m_summary->say(Tone::Warn,
                       needy.size() == 1 ? tr("1 import needs you.") : tr("%1 imports need you.").arg(needy.size()),
                       needy.join(", "));
    m_owed->showOwed(overview->imports);
    m_table->refit();
    m_table->rows().setRows({tr("Import"), tr("Status"), tr("Last load"), tr("Next run"), tr("Outcome")},
                            std::move(rows));
    describeRunner(*overview);
}

void OverviewPage::describeRunner(const Overview& overview) {
    if (std::ranges::all_of(overview.imports,
                            [](const ImportOverview& one) { return one.scheduleType == ScheduleType::Manual; }))
        return m_runner->hide();
    const QString seen = overview.runnerLastSeen.isValid()
                             ? tr("A runner was last seen %1.").arg(localTime(overview.runnerLastSeen))
                             : tr("No runner has been seen yet.");
    if (overview.isServiceAlive)
        m_runner->say(Tone::Good, {},
                      tr("Schedules go on when this window is closed: the service is running.") + ' ' + seen);
    else
        m_runner->say(Tone::Changed, {},
                      tr("Schedules run only while this window is open. To keep them going, start “import-studio-cli "
                         "serve”.") +
                          ' ' + seen);
}

} // namespace studio
