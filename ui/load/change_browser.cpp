#include "ui/load/change_browser.h"

#include "ui/common/widgets.h"
#include "ui/common/wording.h"
#include "ui/load/change_look.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>

namespace studio {

ChangeBrowser::ChangeBrowser()
    : m_kinds(new QButtonGroup(this)), m_onlyChanged(new QCheckBox(tr("Only columns with changes"))) {
    QBoxLayout* bar = row({nullptr, m_onlyChanged});
    for (const ChangeKind kind : allChangeKinds) {
        auto* button = new QRadioButton;
        m_kinds->addButton(button, int(kind));
        bar->insertWidget(int(kind), button);
    }
    bar->setSpacing(2 * gap);
    m_onlyChanged->setChecked(true);
    m_columns->actAsList(0);
    m_columns->setFixedWidth(230);
    m_grid = new RowGrid(tr("Changed rows"), panel(bar), m_columns);
    fill(this, column({m_grid}), gap);

    connect(m_kinds, &QButtonGroup::idClicked, this, [this](int kind) { showKind(ChangeKind(kind)); });
    connect(m_onlyChanged, &QCheckBox::toggled, this, &ChangeBrowser::showRows);
    connect(m_columns, &RowTable::currentCellChanged, this, [this] {
        if (const int* column = m_columns->currentSubject<int>(); column != nullptr && *column != m_filterColumn) {
            m_filterColumn = *column;
            showRows();
        }
    });
    RowTable& table = m_grid->table();
    connect(m_grid, &RowGrid::keyHistoryWanted, this, &ChangeBrowser::keyHistoryWanted);
    // A row that is deleted because the file lacks it has no line.
    connect(&table.rows(), &PagedModel::rowsArrived, this, [&table] {
        if (const auto* line = table.subjectAt<qint64>(0))
            table.setColumnHidden(0, *line == 0);
    });
    connect(&table, &RowTable::activated, this, [this, &table] {
        if (const auto* line = table.currentSubject<qint64>(); line != nullptr && *line > 0)
            emit lineActivated(*line);
    });
    showNothing({});
}

void ChangeBrowser::showNothing(const QString& why) {
    showChanges({}, {});
    m_grid->showNothing(why);
}

void ChangeBrowser::showLoad(const ShownLoad& shown) {
    if (!shown.hasRows())
        return showNothing(shown.whyNoRows());
    const LoadCounts& counts = shown.file().counts;
    showChanges(changesOf(shown.workspace, shown.load, shown.fileIndex, shown.plan()),
                {counts.added, counts.changed, counts.deleted},
                shown.load.importName + "-load-" + QString::number(shown.load.id));
}

void ChangeBrowser::showChanges(const TableChanges& changes, Counts counts, const QString& exportName) {
    m_counts = counts;
    m_exportName = exportName;
    m_opening.abandon();
    m_opened.reset();
    m_filterColumn = -1;
    m_columns->rows().clear();
    m_grid->showNothing(tr("Reading…"));
    const std::array labels{tr("Added (%1)"), tr("Changed (%1)"), tr("Deleted (%1)")};
    for (const ChangeKind kind : {ChangeKind::Deleted, ChangeKind::Added, ChangeKind::Changed}) {
        const qint64 count = counts[size_t(kind)];
        m_kinds->button(int(kind))->setText(labels[size_t(kind)].arg(localNumber(count)));
        m_kinds->button(int(kind))->setEnabled(changes.open != nullptr);
        m_kind = count > 0 ? kind : m_kind;
    }
    showKind(m_kind);
    if (!changes.open)
        return;
    m_opening.start(
        [changes](const Job& job) {
            Opened opened;
            for (const ChangeKind kind : allChangeKinds)
                opened.sets.push_back(std::make_shared<ChangeRows>(std::vector{changes}, kind));
            opened.changesPerColumn = opened.sets[size_t(ChangeKind::Changed)]->changesPerColumn(job);
            opened.measurable = measurableColumns(*opened.sets[size_t(ChangeKind::Changed)], job);
            return opened;
        },
        [this](const Result<Opened>& opened) {
            if (!opened)
                return m_grid->showNothing(opened.error().message());
            m_opened = *opened;
            listColumns();
            showRows();
        });
}

void ChangeBrowser::showKind(ChangeKind kind) {
    m_kind = kind;
    m_kinds->button(int(kind))->setChecked(true);
    showRows();
}

void ChangeBrowser::listColumns() {
    const ChangeRows& changed = *m_opened->sets[size_t(ChangeKind::Changed)];
    const std::vector<qint64>& counts = m_opened->changesPerColumn;
    std::vector<size_t> columns(counts.size());
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::stable_sort(columns, std::greater(), [&](size_t column) { return counts[column]; });
    TableRowList rows{{{{tr("Any column")}, Cell::ofCount(changed.count())}, -1}};
    for (const size_t column : columns) {
        if (counts[column] > 0)
            rows.push_back({{{changed.columns()[column].name}, Cell::ofCount(counts[column])}, int(column)});
    }
    m_columns->rows().setRows({tr("Changed in"), tr("Rows")}, std::move(rows));
    m_columns->selectRow(0);
}

void ChangeBrowser::showRows() {
    const qint64 total = m_counts[size_t(m_kind)];
    const bool hasChanged = m_kind == ChangeKind::Changed && total > 0;
    m_columns->setVisible(hasChanged);
    m_onlyChanged->setVisible(hasChanged);
    m_grid->setExportName(m_exportName.isEmpty() ? QString() : m_exportName + '-' + nameOf(m_kind));
    if (!m_opened)
        return;
    const std::shared_ptr<const ChangeRows> set = m_opened->sets[size_t(m_kind)];
    GridLook look = lookOfChanges(set, hasChanged ? m_filterColumn : -1);
    if (total == 0)
        return m_grid->showNothing(look.whyEmpty);
    if (hasChanged && m_onlyChanged->isChecked())
        look.columns.removeIf([&](int column) {
            return column != ChangeRows::lineColumn && !set->columns()[size_t(column)].isKey &&
                   m_opened->changesPerColumn[size_t(column)] == 0;
        });
    SharedRowSet shown = set;
    const int measured = m_filterColumn >= 0 ? m_filterColumn : m_opened->measurable.value(0, -1);
    if (hasChanged && m_opened->measurable.contains(measured)) {
        const auto measures = std::make_shared<MeasuredChanges>(set, measured);
        look = withMeasures(look, *measures);
        shown = measures;
    }
    m_grid->table().rows().clear();
    m_grid->showRows(shown, look,
                     hasChanged && m_filterColumn >= 0 ? RowFilters{ChangedIn{m_filterColumn}} : RowFilters());
}

} // namespace studio
