#include "ui/common/row_grid.h"

#include "ui/common/export_button.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QLineEdit>

namespace studio {
namespace {

constexpr int typingPauseMilliseconds = 200;

TableRow gridRow(const FoundRow& found, const RowColumns& columns, const GridLook& look) {
    TableRow whole;
    for (size_t column = 0; column < columns.size(); ++column)
        whole.cells.push_back(Cell::of(found.values[column], columns[column].scale));
    look.dress(found, whole);
    TableRow shown{.subject = std::move(whole.subject)};
    for (const int column : look.columns)
        shown.cells.push_back(std::move(whole.cells[size_t(column)]));
    return shown;
}

} // namespace

QLineEdit* filterEdit(const QString& name, const QString& prompt, QTimer& pause) {
    auto* edit = new QLineEdit;
    edit->setAccessibleName(name);
    edit->setPlaceholderText(prompt);
    edit->setClearButtonEnabled(true);
    pause.setSingleShot(true);
    pause.setInterval(typingPauseMilliseconds);
    QObject::connect(edit, &QLineEdit::textEdited, &pause, qOverload<>(&QTimer::start));
    return edit;
}

RowGrid::RowGrid(const QString& accessibleName, QWidget* controls, QWidget* side)
    : m_table(new RowTable(accessibleName)), m_export(new ExportButton) {
    m_search = filterEdit(tr("Search"), tr("Search"), m_typing);
    m_search->setMaximumWidth(280);
    QBoxLayout* bar = row({m_search, m_export});
    bar->setStretch(0, 1);
    if (controls != nullptr)
        bar->insertWidget(1, controls, 2);
    QBoxLayout* rows = row({m_table});
    if (side != nullptr)
        rows->insertWidget(0, side);
    fill(this, column({bar, rows}), 0);
    m_search->hide();
    m_export->hide();

    QHeaderView* header = m_table->horizontalHeader();
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header](int section, Qt::SortOrder order) {
        if (!header->isSortIndicatorShown())
            return;
        m_query.sort = {m_look.columns.value(section), order == Qt::DescendingOrder};
        findFromTop();
    });
    connect(&m_typing, &QTimer::timeout, this, [this] {
        m_query.search = m_search->text().trimmed();
        findFromTop();
    });
}

void RowGrid::showNothing(const QString& why) {
    m_finding.abandon();
    m_set = nullptr;
    m_found.reset();
    m_query.search.clear();
    m_search->clear();
    m_search->hide();
    m_export->setRows(std::nullopt);
    m_table->rows().clear();
    m_table->setEmptyText(why);
}

void RowGrid::showRows(SharedRowSet set, GridLook look, RowFilters filters) {
    m_set = std::move(set);
    m_look = std::move(look);
    m_query.filters = std::move(filters);
    if (m_look.columns.isEmpty()) {
        m_look.columns.resize(qsizetype(m_set->columns().size()));
        std::iota(m_look.columns.begin(), m_look.columns.end(), 0);
    }
    m_search->setVisible(m_set->searchesAndSorts());
    keepSort();
    m_table->setEmptyText(tr("Reading…"));
    find();
}

// The sort outlasts a change of the set or the look, as long as its column is shown.
void RowGrid::keepSort() {
    const qsizetype section = m_query.sort ? m_look.columns.indexOf(m_query.sort->column) : -1;
    if (section < 0 || !m_set->searchesAndSorts())
        m_query.sort.reset();
    QHeaderView& header = *m_table->horizontalHeader();
    header.setSortIndicatorShown(m_set->searchesAndSorts());
    const QSignalBlocker blocker(header);
    header.setSortIndicator(m_query.sort ? int(section) : 0,
                            m_query.sort && m_query.sort->isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void RowGrid::setFilters(RowFilters filters) {
    m_query.filters = std::move(filters);
    findFromTop();
}

void RowGrid::setExportName(const QString& baseName) {
    m_export->setBaseName(baseName);
    m_export->setVisible(!baseName.isEmpty());
}

void RowGrid::findFromTop() {
    m_table->scrollToTop();
    find();
}

void RowGrid::find() {
    if (!m_set)
        return;
    m_finding.start([set = m_set, query = m_query](const Job& job) { return FoundRows(set, query, job); },
                    [this](const Result<FoundRows>& found) { showFound(found); });
}

void RowGrid::showFound(const Result<FoundRows>& found) {
    const bool isNarrowed = !m_query.filters.empty() || !m_query.search.isEmpty();
    if (found)
        m_table->setEmptyText(isNarrowed ? tr("No row matches. Clear the search or the filter.") : m_look.whyEmpty);
    else
        m_table->setEmptyText(isNarrowed ? tr("The filter does not work: %1").arg(found.error().cause)
                                         : found.error().message());
    m_found = found ? std::optional(*found) : std::nullopt;
    m_export->setRows(m_found);
    QStringList headers;
    for (const int column : m_look.columns)
        headers << m_set->columns()[size_t(column)].name;
    m_table->rows().setSource(
        headers, found ? found->count() : 0, [all = m_found, look = m_look](RowPage page, const Job& job) {
            TableRowList rows;
            all->page(page).read([&](const FoundRow& row) { rows.push_back(gridRow(row, all->columns(), look)); }, job);
            return rows;
        });
    emit rowsFound();
}

} // namespace studio
