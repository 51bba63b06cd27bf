#include "ui/load/problem_browser.h"

#include "core/history/row_export.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"
#include "ui/load/cure_bar.h"
#include "ui/load/mend_dialog.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

namespace studio {
namespace {

enum ProblemColumn { LineColumn, SinceColumn, ReasonColumn, FirstFieldColumn };
constexpr int typingPauseMilliseconds = 200;
constexpr size_t mostEditedRows = 500;

TableRow problemRow(Problem problem, const ShownLoad& shown, Tone tone) {
    const bool isNew = problem.firstLoad == shown.load.id;
    TableRow row{{{.text = localNumber(problem.line), .tone = Tone::Muted, .isNumber = true},
                  {.text = isNew ? ProblemBrowser::tr("new") : ProblemBrowser::tr("load %1").arg(problem.firstLoad),
                   .tone = isNew ? Tone::Plain : Tone::Muted},
                  {.text = problem.reason}}};
    const QStringList& headers = shown.file().headers;
    const qsizetype failing = shown.fieldOf(problem.column);
    for (qsizetype field = 0; field < headers.size(); ++field) {
        // Fields past the last header stay in sight.
        const QString text =
            field == headers.size() - 1 ? problem.fields.mid(field).join(" | ") : problem.fields.value(field);
        row.cells.push_back(field == failing ? Cell{text, tone, problem.reason, false, tone} : Cell{text});
    }
    row.subject = std::move(problem);
    return row;
}

QLineEdit* filterEdit(const QString& name, const QString& prompt) {
    auto* edit = new QLineEdit;
    edit->setAccessibleName(name);
    edit->setPlaceholderText(prompt);
    edit->setClearButtonEnabled(true);
    return edit;
}

} // namespace

ProblemBrowser::ProblemBrowser(ProblemKind kind, RunningLoads& runs)
    : m_runs(runs), m_query{.kind = kind},
      m_table(new RowTable(kind == ProblemKind::Bad ? tr("Bad rows") : tr("Warn rows"))),
      m_search(filterEdit(tr("Search"), tr("Search"))),
      m_condition(filterEdit(tr("SQL filter"), tr("SQL filter, e.g. data ->> 'Price' LIKE '%,%'"))),
      m_age(new QComboBox), m_cures(new CureBar(runs)) {
    m_age->setAccessibleName(tr("New or known"));
    m_age->addItems({tr("New and known"), tr("Only new"), tr("Only known")});
    m_search->setMaximumWidth(280);
    m_condition->setToolTip(plainTip(tr("A condition over line, row_key, column_name, reason, cause and data, which "
                                        "holds the source row as JSON by header.")));
    m_groups->actAsList(0);
    m_groups->setFixedWidth(280);
    m_table->setSelectionBehavior(RowTable::SelectRows);
    m_table->horizontalHeader()->setSortIndicatorShown(true);
    m_table->horizontalHeader()->setSortIndicator(LineColumn, Qt::AscendingOrder);
    m_filters = panel(row({m_search, m_age, m_condition, m_export}));
    fill(this, column({m_filters, row({m_groups, m_table}), m_cures}), gap);

    m_typing.setSingleShot(true);
    m_typing.setInterval(typingPauseMilliseconds);
    connect(&m_typing, &QTimer::timeout, this, &ProblemBrowser::find);
    for (const QLineEdit* edit : {m_search, m_condition})
        connect(edit, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
    connect(m_age, &QComboBox::activated, this, &ProblemBrowser::find);
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &ProblemBrowser::sortBy);
    connect(m_groups, &RowTable::currentCellChanged, this, [this] {
        const auto* group = m_groups->currentSubject<std::optional<ProblemGroup>>();
        if (group != nullptr && std::exchange(m_query.group, *group) != *group)
            find();
    });
    connect(m_table, &RowTable::currentCellChanged, this,
            [this] { m_cures->showProblem(m_shown, m_query.kind, m_table->currentSubject<Problem>()); });
    const auto showLine = [this] {
        if (const auto* problem = m_table->currentSubject<Problem>())
            emit lineActivated(problem->line);
    };
    connect(m_table, &RowTable::activated, this, showLine);
    connect(m_cures, &CureBar::lineWanted, this, showLine);
    connect(m_cures, &CureBar::editWanted, this, &ProblemBrowser::editRows);
}

void ProblemBrowser::showLoad(const ShownLoad& shown) {
    m_shown = shown;
    m_query.load = shown.load.id;
    m_query.fileIndex = int(shown.fileIndex);
    m_query.group.reset();
    m_allGroups.clear();
    m_search->clear();
    m_condition->clear();
    m_age->setCurrentIndex(0);
    m_grouping.abandon();
    m_finding.abandon();
    m_fetchingEdited.abandon();
    m_groups->rows().clear();
    m_table->rows().clear();
    m_cures->showProblem(shown, m_query.kind, nullptr);

    const bool isBad = m_query.kind == ProblemKind::Bad;
    const bool hasAny = shown.hasRows() && (isBad ? shown.file().counts.bad : shown.file().counts.warned) > 0;
    m_groups->setVisible(hasAny);
    m_filters->setVisible(hasAny);
    m_table->setEmptyText(!shown.hasRows() ? shown.whyNoRows()
                          : hasAny         ? tr("Reading…")
                          : isBad          ? tr("No row was rejected.")
                                           : tr("No row was warned of."));
    if (!hasAny)
        return;
    m_grouping.start(
        [workspace = shown.workspace, query = m_query](const Job&) {
            History history(workspace);
            return problemGroups(history, query);
        },
        [this](const Result<std::vector<ProblemGroup>>& groups) {
            groups ? listGroups(*groups) : m_groups->setEmptyText(groups.error().message());
        });
    find();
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

void ProblemBrowser::sortBy(int column, Qt::SortOrder order) {
    using Order = ProblemQuery::Order;
    m_query.order = std::array{Order::Line, Order::Since, Order::Reason,
                               Order::Field}[size_t(std::clamp<int>(column, LineColumn, FirstFieldColumn))];
    m_query.orderField = column - FirstFieldColumn;
    m_query.isDescending = order == Qt::DescendingOrder;
    find();
}

void ProblemBrowser::find() {
    if (!m_shown.hasRows())
        return;
    m_query.search = m_search->text().trimmed();
    m_query.condition = m_condition->text();
    m_query.age = ProblemQuery::Age(m_age->currentIndex());
    m_finding.start([workspace = m_shown.workspace,
                     query = m_query](const Job& job) { return findProblems(workspace, query, job); },
                    [this](Result<std::vector<qint64>>& ids) {
                        m_table->setEmptyText(ids ? tr("No row matches. Clear the search or the filter.")
                                                  : tr("The filter does not work: %1").arg(ids.error().cause));
                        m_ids = std::make_shared<std::vector<qint64>>(std::move(ids).value_or(std::vector<qint64>()));
                        showRows();
                    });
}

void ProblemBrowser::showRows() {
    const auto fetch = [shown = std::make_shared<const ShownLoad>(m_shown), kind = m_query.kind,
                        ids = m_ids](qint64 first, qint64 count) {
        History history(shown->workspace);
        TableRowList rows;
        for (Problem& problem : problemsById(history, kind, std::span(*ids).subspan(size_t(first), size_t(count))))
            rows.push_back(problemRow(std::move(problem), *shown, kind == ProblemKind::Bad ? Tone::Bad : Tone::Warn));
        return rows;
    };
    m_table->rows().setSource(QStringList{tr("Line"), tr("Since"), tr("Reason")} + m_shown.file().headers,
                              qint64(m_ids->size()), fetch);
    arrangeColumns();
    m_table->scrollToTop();
    m_table->setCurrentIndex(m_table->rows().index(0, 0));
    emit m_table->currentCellChanged();

    // The reasons of one row must follow each other to share its line of the export.
    ProblemQuery exported = m_query;
    exported.order = ProblemQuery::Order::Line;
    m_export->setRows(
        QString("%1-load-%2-%3")
            .arg(m_shown.load.importName, QString::number(m_shown.load.id),
                 m_query.kind == ProblemKind::Bad ? "bad" : "warn"),
        [workspace = m_shown.workspace, exported](const Job&) { return problemRows(workspace, exported); });
}

// The key and the fields that fail come before the reason, so that they are in sight however wide the file is.
void ProblemBrowser::arrangeColumns() {
    constexpr qsizetype mostFieldsInFront = 5;
    QStringList names;
    for (const int column : m_shown.plan().key)
        names << m_shown.plan().columns[size_t(column)].name;
    for (const ProblemGroup& group : m_query.group ? std::vector{*m_query.group} : m_allGroups)
        names << group.column;
    QList<int> order{LineColumn, SinceColumn};
    for (const QString& name : names) {
        const int column = FirstFieldColumn + int(m_shown.fieldOf(name));
        if (column >= FirstFieldColumn && !order.contains(column) && order.size() < ReasonColumn + mostFieldsInFront)
            order << column;
    }
    QHeaderView& header = *m_table->horizontalHeader();
    for (int column = ReasonColumn; column < header.count(); ++column) {
        if (!order.contains(column))
            order << column;
    }
    for (int place = 0; place < header.count(); ++place)
        header.moveSection(header.visualIndex(order[place]), place);
}

void ProblemBrowser::editRows() {
    const QItemSelection selection = m_table->selectionModel()->selection();
    const size_t first = size_t(selection.isEmpty() ? m_table->currentIndex().row() : selection.front().top());
    const size_t count = std::min(mostEditedRows, size_t(selection.isEmpty() ? 1 : selection.front().height()));
    m_fetchingEdited.start(
        [workspace = m_shown.workspace, kind = m_query.kind, ids = m_ids, first, count](const Job&) {
            History history(workspace);
            return problemsById(history, kind, std::span(*ids).subspan(first, count));
        },
        [this](const Result<std::vector<Problem>>& problems) {
            if (problems)
                openDialog(new MendDialog(this, m_runs, m_shown, *problems));
            else
                showError(this, tr("The rows cannot be edited."), problems.error());
        });
}

} // namespace studio
