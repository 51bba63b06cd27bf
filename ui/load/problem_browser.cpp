#include "ui/load/problem_browser.h"

#include "core/query/mended_rows.h"
#include "core/query/problem_rows.h"
#include "core/triage/follow_up.h"
#include "ui/common/running_loads.h"
#include "ui/common/widgets.h"
#include "ui/common/window_words.h"
#include "ui/common/wording.h"
#include "ui/load/cure_bar.h"
#include "ui/load/mend_dialog.h"
#include "ui/notices/supplier_mail_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

namespace studio {
namespace {

enum AgeChoice { AnyAge, OnlyNew, OnlyKnown };
constexpr int mostEditedRows = 500;

void dressProblem(const Problem& problem, const ShownLoad& shown, Tone tone, qint64 mendedIn, TableRow& row) {
    const bool isNew = problem.firstLoad == shown.load.id;
    row.subject = problem;
    row.cells[ProblemReason].text = inWindowWords(problem.reason);
    row.key = problem.key.join(", ");
    row.cells[ProblemLine] = {
        .text = localLine(problem.line, shown.file().pieces), .tone = Tone::Muted, .isNumber = true};
    row.cells[ProblemSince] = {.text = isNew ? ProblemBrowser::tr("new")
                                             : ProblemBrowser::tr("load %1").arg(problem.firstLoad),
                               .tone = isNew ? Tone::Plain : Tone::Muted};
    // Fields past the last header stay in sight.
    if (const qsizetype count = shown.file().headers.size(); count > 0)
        row.cells.back().text = problem.fields.mid(count - 1).join(" | ");
    if (mendedIn > 0) {
        row.cells[ProblemSince] = {.text = ProblemBrowser::tr("mended in load %1").arg(mendedIn), .badge = Tone::Good};
        row.cells[ProblemReason].tone = Tone::Muted;
    } else if (const qsizetype field = shown.fieldOf(problem.column); field >= 0) {
        Cell& failing = row.cells[size_t(FirstProblemField + field)];
        failing = {.text = failing.text, .tone = tone, .tip = inWindowWords(problem.reason), .badge = tone};
    }
}

} // namespace

ProblemBrowser::ProblemBrowser(ProblemKind kind, RunningLoads& runs)
    : m_runs(runs), m_kind(kind), m_age(new QComboBox),
      m_condition(filterEdit(tr("SQL filter"), tr("SQL filter, e.g. data ->> 'Price' LIKE '%,%'"), m_typing)),
      m_showsMended(new QCheckBox), m_send(pushButton(tr("Send to supplier…"), "mail-send", [this] { sendRows(); })),
      m_filters(panel(row({m_age, m_showsMended, m_condition, m_send}))),
      m_grid(new RowGrid(kind == ProblemKind::Bad ? tr("Bad rows") : tr("Warn rows"), m_filters, m_groups)),
      m_cures(new CureBar(runs)) {
    m_age->setAccessibleName(tr("New or known"));
    m_age->addItems({tr("New and known"), tr("Only new"), tr("Only known")});
    m_condition->setToolTip(plainTip(tr("A condition over line, row_key, column_name, reason, cause and data, which "
                                        "holds the source row as JSON by header.")));
    m_send->setVisible(kind == ProblemKind::Bad);
    m_groups->actAsList(0);
    m_groups->setFixedWidth(280);
    RowTable& table = m_grid->table();
    table.setSelectionBehavior(RowTable::SelectRows);
    fill(this, column({m_grid, m_cures}), gap);

    const auto refilter = [this] { m_grid->setFilters(filters()); };
    connect(m_showsMended, &QCheckBox::clicked, &table, &RowTable::refit);
    connect(&m_typing, &QTimer::timeout, this, refilter);
    connect(m_age, &QComboBox::activated, this, refilter);
    connect(m_showsMended, &QCheckBox::clicked, this, refilter);
    m_grid->offerKeyHistory();
    connect(m_grid, &RowGrid::keyHistoryWanted, this, &ProblemBrowser::keyHistoryWanted);
    connect(m_groups, &RowTable::currentCellChanged, this, [this, refilter] {
        const auto* group = m_groups->currentSubject<std::optional<ProblemGroup>>();
        if (group != nullptr && std::exchange(m_group, *group) != *group)
            refilter();
    });
    connect(m_grid, &RowGrid::rowsFound, this, [this, &table] {
        m_send->setEnabled(table.rows().rowCount() > 0);
        arrangeColumns();
        table.setCurrentIndex(table.rows().index(0, 0));
        emit table.currentCellChanged();
    });
    connect(&table, &RowTable::currentCellChanged, this, [this, &table] {
        const auto* problem = table.currentSubject<Problem>();
        const bool isMended = problem != nullptr && m_mended && m_mended->loadByRow.contains(problem->rowNumber);
        m_cures->showProblem(m_shown, m_kind, isMended ? nullptr : problem);
    });
    const auto showLine = [this, &table] {
        if (const auto* problem = table.currentSubject<Problem>())
            emit lineActivated(problem->line);
    };
    connect(&table, &RowTable::activated, this, showLine);
    connect(m_cures, &CureBar::lineWanted, this, showLine);
    connect(m_cures, &CureBar::editWanted, this, &ProblemBrowser::editRows);
    connect(m_cures, &CureBar::acceptWanted, this, &ProblemBrowser::acceptRows);
}

void ProblemBrowser::showLoad(const ShownLoad& shown) {
    const bool isBad = m_kind == ProblemKind::Bad;
    const bool hasAny = shown.hasRows() && (isBad ? shown.file().counts.bad : shown.file().counts.warned) > 0;
    const QString whyEmpty = isBad ? tr("No row was rejected.") : tr("No row was warned of.");
    m_shown = shown;
    m_group.reset();
    m_allGroups.clear();
    m_condition->clear();
    m_age->setCurrentIndex(AnyAge);
    m_grouping.abandon();
    m_findingMended.abandon();
    m_mended.reset();
    m_showsMended->setChecked(false);
    m_showsMended->hide();
    m_send->setEnabled(false);
    m_fetchingEdited.abandon();
    m_groups->rows().clear();
    m_grid->showNothing(shown.hasRows() ? whyEmpty : shown.whyNoRows());
    m_cures->showProblem(shown, m_kind, nullptr);
    m_groups->setVisible(hasAny);
    m_filters->setVisible(hasAny);
    m_grid->setExportName(hasAny
                              ? QString("%1-load-%2-%3")
                                    .arg(shown.load.importName, QString::number(shown.load.id), isBad ? "bad" : "warn")
                              : QString());
    if (!hasAny)
        return;
    m_grouping.start(
        [workspace = shown.workspace,
         query = ProblemQuery{.load = shown.load.id, .kind = m_kind, .fileIndex = int(shown.fileIndex)}](const Job&) {
            History history(workspace);
            return problemGroups(history, query);
        },
        [this](const Result<std::vector<ProblemGroup>>& groups) {
            groups ? listGroups(*groups) : m_groups->setEmptyText(groups.error().message());
        });
    showRows();
    if (isBad)
        findMended();
}

void ProblemBrowser::showRows() {
    const Tone tone = m_kind == ProblemKind::Bad ? Tone::Bad : Tone::Warn;
    const auto dress = [kept = std::make_shared<const ShownLoad>(m_shown), tone,
                        mended = m_mended](const FoundRow& found, TableRow& row) {
        const auto& problem = found.as<Problem>();
        dressProblem(problem, *kept, tone, mended ? mended->loadByRow.value(problem.rowNumber) : 0, row);
    };
    QList<int> keyFields;
    for (const int column : m_shown.plan().key)
        keyFields << int(m_shown.fieldOf(m_shown.plan().columns[size_t(column)].name));
    m_grid->showRows(
        problemRows(m_shown.workspace, m_shown.load, m_kind, int(m_shown.fileIndex), keyFields),
        {.dress = dress, .whyEmpty = tr("All of these rows have been mended since."), .ownOrder = ProblemLine},
        filters());
}

void ProblemBrowser::findMended() {
    m_findingMended.start(
        [workspace = m_shown.workspace, load = m_shown.load, index = m_shown.fileIndex](const Job& job) {
            return mendedRowsOf(workspace, load, index, job);
        },
        [this](Result<MendedRows>& mended) {
            if (!mended || mended->problems.empty())
                return;
            m_mended = std::make_shared<const MendedRows>(std::move(*mended));
            m_showsMended->setText(tr("Show mended (%1)").arg(localNumber(m_mended->loadByRow.size())));
            m_showsMended->show();
            m_grid->table().refit();
            showRows();
        });
}

void ProblemBrowser::listGroups(const std::vector<ProblemGroup>& groups) {
    ProblemGroup all;
    TableRowList rows(1);
    for (const ProblemGroup& group : groups) {
        all.count += group.count;
        all.newCount += group.newCount;
        const QString label = group.column.isEmpty() ? group.cause : group.column + ": " + group.cause;
        rows.push_back({{{label}, Cell::ofCount(group.count), Cell::ofCount(group.newCount)}, std::optional(group)});
    }
    rows.front() = {{{tr("Any cause")}, Cell::ofCount(all.count), Cell::ofCount(all.newCount)},
                    std::optional<ProblemGroup>()};
    m_groups->rows().setRows({tr("Cause"), tr("All"), tr("New")}, std::move(rows));
    m_groups->selectRow(0);
    m_allGroups = groups;
    arrangeColumns();
}

RowFilters ProblemBrowser::filters() const {
    RowFilters all;
    if (m_mended && !m_showsMended->isChecked())
        all.emplace_back(StillBad{m_mended});
    if (m_group)
        all.emplace_back(WithCause{m_group->cause, m_group->column});
    if (m_age->currentIndex() != AnyAge)
        all.emplace_back(OfAge{.isNew = m_age->currentIndex() == OnlyNew});
    if (!m_condition->text().trimmed().isEmpty())
        all.emplace_back(MeetingSql{m_condition->text()});
    return all;
}

// The key and the fields that fail come before the reason, so that they are in sight however wide the file is.
void ProblemBrowser::arrangeColumns() {
    constexpr qsizetype mostFieldsInFront = 5;
    QStringList names;
    for (const int column : m_shown.plan().key)
        names << m_shown.plan().columns[size_t(column)].name;
    for (const ProblemGroup& group : m_group ? std::vector{*m_group} : m_allGroups)
        names << group.column;
    QList<int> order{ProblemLine, ProblemSince};
    for (const QString& name : names) {
        const int column = FirstProblemField + int(m_shown.fieldOf(name));
        if (column >= FirstProblemField && !order.contains(column) && order.size() < ProblemReason + mostFieldsInFront)
            order << column;
    }
    QHeaderView& header = *m_grid->table().horizontalHeader();
    for (int column = ProblemReason; column < header.count(); ++column) {
        if (!order.contains(column))
            order << column;
    }
    for (int place = 0; place < header.count(); ++place)
        header.moveSection(header.visualIndex(order[place]), place);
}

std::optional<FoundRows> ProblemBrowser::chosenRows() const {
    if (m_grid->found() == nullptr)
        return std::nullopt;
    const QItemSelection selection = m_grid->table().selectionModel()->selection();
    return m_grid->found()->page(selection.isEmpty() ? RowPage{m_grid->table().currentIndex().row(), 1}
                                                     : RowPage{selection.front().top(), selection.front().height()});
}

void ProblemBrowser::acceptRows() {
    if (const std::optional<FoundRows> chosen = chosenRows())
        m_runs.start(m_shown.load.importName, tr("The changes were not accepted."),
                     [workspace = m_shown.workspace, load = m_shown.load, rows = *chosen](const Job& job) {
                         return loadAcceptingChanges(workspace, load, rows, job);
                     });
}

void ProblemBrowser::sendRows() {
    if (const FoundRows* rows = m_grid->found())
        openDialog(new SupplierMailDialog(this, m_shown.workspace, m_shown.load, *rows));
}

void ProblemBrowser::editRows() {
    const std::optional<FoundRows> chosen = chosenRows();
    if (!chosen)
        return;
    m_fetchingEdited.start(
        [rows = chosen->page({0, mostEditedRows})](const Job& job) {
            std::vector<Problem> problems;
            rows.read([&](const FoundRow& row) { problems.push_back(row.as<Problem>()); }, job);
            return problems;
        },
        [this](const Result<std::vector<Problem>>& problems) {
            if (problems)
                openDialog(new MendDialog(this, m_runs, m_shown, *problems));
            else
                showError(this, tr("The rows cannot be edited."), problems.error());
        });
}

} // namespace studio
