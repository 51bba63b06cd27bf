#include "ui/common/row_grid.h"

#include "core/query/cell_number.h"
#include "ui/common/export_button.h"
#include "ui/common/filter_dialog.h"
#include "ui/common/pinned_key.h"
#include "ui/common/query_line.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QLineEdit>

#include <QKeyEvent>
#include <QToolButton>

namespace studio {
namespace {

constexpr int typingPauseMilliseconds = 200;

TableRow gridRow(const FoundRow& found, const RowColumns& columns, const GridLook& look) {
    TableRow whole;
    Arena texts;
    QStringList key;
    for (size_t column = 0; column < columns.size(); ++column) {
        whole.cells.push_back(Cell::of(withScale(found.values[column], columns[column].scale, texts)));
        if (columns[column].isKey)
            key << whole.cells.back().text;
    }
    whole.key = key.join(", ");
    look.dress(found, whole);
    TableRow shown{.subject = std::move(whole.subject), .key = whole.key};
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
    : m_table(new RowTable(accessibleName)), m_export(new ExportButton),
      m_filter(pushButton(tr("Filter…"), "view-filter", [this] { askForFilter(m_table->currentIndex().column()); })),
      m_keyHistory(new QToolButton), m_line(new QueryLine), m_pinned(new PinnedKey(*m_table)) {
    m_search = filterEdit(tr("Search"), tr("Search"), m_typing);
    m_search->setMinimumWidth(110);
    m_search->setMaximumWidth(280);
    QBoxLayout* bar = row({m_search, m_filter, nullptr, m_keyHistory, m_export});
    bar->setStretch(0, 1);
    if (controls != nullptr) {
        delete bar->takeAt(2);
        bar->insertWidget(2, controls, 2);
    }
    QBoxLayout* rows = row({column({m_line, m_table})});
    if (side != nullptr)
        rows->insertWidget(0, side);
    rows->setStretch(rows->count() - 1, 1);
    fill(this, column({bar, rows}), 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_search, m_filter, m_keyHistory, m_export})
        part->hide();

    QHeaderView* header = m_table->horizontalHeader();
    // A click on a header sorts. Selecting its column too would walk through every row.
    disconnect(header, &QHeaderView::sectionPressed, m_table, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, m_table, nullptr);
    header->setSortIndicatorShown(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int section, Qt::SortOrder order) {
        const int column = m_look.columns.value(section, -1);
        const bool isFirstClick = !m_asked.sort || m_asked.sort->column != column;
        sortBy(section, isFirstClick && m_look.largestFirst.contains(column) ? Qt::DescendingOrder : order);
    });
    addMenus();
    // That is how a header tells that a column was hidden or shown.
    connect(header, &QHeaderView::sectionResized, this, [this](int, int before, int after) {
        if (before == 0 || after == 0)
            QMetaObject::invokeMethod(this, &RowGrid::offerExport, Qt::QueuedConnection);
    });
    connect(&m_typing, &QTimer::timeout, this, [this] {
        m_asked.search = m_search->text().trimmed();
        findFromTop();
    });
    connect(m_line, &QueryLine::cancelled, this, &RowGrid::cancel);
    connect(m_line, &QueryLine::filterRemoved, this, [this](int index) {
        m_asked.filters.erase(m_asked.filters.begin() + index);
        showQuery();
        findFromTop();
    });
}

void RowGrid::showNothing(const QString& why) {
    m_finding.abandon();
    m_typing.stop();
    m_set = nullptr;
    m_found.reset();
    m_asked = {};
    m_search->clear();
    m_search->hide();
    m_filter->hide();
    m_pinned->setColumns({});
    m_export->setRows(std::nullopt);
    m_table->rows().clear();
    m_table->setEmptyText(why);
    showQuery();
    m_line->showCount(std::nullopt);
}

void RowGrid::showRows(SharedRowSet set, GridLook look, RowFilters filters) {
    const SharedRowSet earlier = std::exchange(m_set, std::move(set));
    m_look = std::move(look);
    m_tabFilters = std::move(filters);
    m_isStale = true;
    if (m_look.columns.isEmpty()) {
        m_look.columns.resize(qsizetype(m_set->columns().size()));
        std::iota(m_look.columns.begin(), m_look.columns.end(), 0);
    }
    if (earlier)
        carryOver(earlier->columns());
    m_search->show();
    m_filter->show();
    showQuery();
    m_table->setEmptyText(tr("Reading…"));
    find();
}

int RowGrid::successorOf(int old, const RowColumns& earlier) const {
    const auto isNamedAlike = [&](int column) {
        return m_set->columns()[size_t(column)].name == earlier[size_t(old)].name;
    };
    if (m_look.columns.contains(old) && isNamedAlike(old))
        return old;
    const auto found = std::ranges::find_if(m_look.columns, isNamedAlike);
    return found == m_look.columns.end() ? -1 : *found;
}

void RowGrid::carryOver(const RowColumns& earlier) {
    for (ColumnFilter& filter : m_asked.filters)
        filter.column = successorOf(filter.column, earlier);
    std::erase_if(m_asked.filters, [](const ColumnFilter& filter) { return filter.column < 0; });
    if (m_asked.sort)
        m_asked.sort->column = successorOf(m_asked.sort->column, earlier);
    if (m_asked.sort && m_asked.sort->column < 0)
        m_asked.sort.reset();
}

void RowGrid::sortBy(int section, Qt::SortOrder order) {
    if (!m_set || section >= m_look.columns.size())
        return;
    m_asked.sort =
        section < 0 ? std::nullopt : std::optional(RowSort{m_look.columns[section], order == Qt::DescendingOrder});
    showQuery();
    findFromTop();
}

void RowGrid::showQuery() {
    QStringList sentences;
    for (const ColumnFilter& filter : m_asked.filters)
        sentences << FilterDialog::sentenceOf(filter, m_set->columns()[size_t(filter.column)]);
    m_line->setFilters(sentences);
    QHeaderView& header = *m_table->horizontalHeader();
    const RowSort sort = m_asked.sort.value_or(RowSort{m_look.ownOrder});
    const QSignalBlocker blocker(header);
    header.setSortIndicator(int(m_look.columns.indexOf(sort.column)),
                            sort.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

// The controls go back to what the rows in view were found by.
void RowGrid::cancel() {
    m_finding.abandon();
    m_typing.stop();
    m_asked = m_isStale ? Asked() : m_answered;
    m_search->setText(m_asked.search);
    showQuery();
    showCount();
    offerExport();
    if (m_isStale)
        find();
}

void RowGrid::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) && m_finding.isBusy())
        cancel();
    else
        QWidget::keyPressEvent(event);
}

void RowGrid::offerExport() {
    QList<int> inView;
    for (int section = 0; section < m_look.columns.size(); ++section) {
        if (!m_table->isColumnHidden(section))
            inView << m_look.columns[section];
    }
    m_export->setRows(found() != nullptr && !m_isStale ? m_found : std::nullopt, inView);
}

void RowGrid::showCount() {
    const bool isAsked = !m_asked.search.isEmpty() || !m_asked.filters.empty();
    m_line->showCount(m_found && isAsked ? std::optional(m_found->count()) : std::nullopt);
}

void RowGrid::setFilters(RowFilters filters) {
    m_tabFilters = std::move(filters);
    m_isStale = true;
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
    RowQuery query{m_tabFilters, m_asked.search, m_asked.sort};
    query.filters.insert(query.filters.end(), m_asked.filters.begin(), m_asked.filters.end());
    if (query.looksAtValues())
        m_line->showBusy();
    // Until the answer is there, an export would not be what the controls say.
    m_export->setRows(std::nullopt);
    m_finding.start([set = m_set, query](const Job& job) { return FoundRows(set, query, job); },
                    [this](const Result<FoundRows>& found) { showFound(found); });
}

void RowGrid::showFound(const Result<FoundRows>& found) {
    const bool isNarrowed =
        !std::ranges::all_of(m_tabFilters,
                             [](const RowFilter& filter) { return std::holds_alternative<StillBad>(filter); }) ||
        !m_asked.filters.empty() || !m_asked.search.isEmpty();
    if (found)
        m_table->setEmptyText(isNarrowed ? tr("No row matches. Clear the search or the filter.") : m_look.whyEmpty);
    else
        m_table->setEmptyText(isNarrowed ? tr("The filter does not work: %1").arg(found.error().cause)
                                         : found.error().message());
    m_found = found ? std::optional(*found) : std::nullopt;
    m_answered = m_asked;
    m_isStale = false;

    showCount();
    QStringList headers;
    QList<int> keySections;
    for (const int column : m_look.columns) {
        if (m_set->columns()[size_t(column)].isKey)
            keySections << int(headers.size());
        headers << m_set->columns()[size_t(column)].name;
    }
    m_table->rows().setSource(
        headers, found ? found->count() : 0, [all = m_found, look = m_look](RowPage page, const Job& job) {
            TableRowList rows;
            all->page(page).read([&](const FoundRow& row) { rows.push_back(gridRow(row, all->columns(), look)); }, job);
            return rows;
        });
    m_pinned->setColumns(keySections);
    offerExport();
    emit rowsFound();
}

} // namespace studio
