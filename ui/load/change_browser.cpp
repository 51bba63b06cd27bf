#include "ui/load/change_browser.h"

#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>

namespace studio {
namespace {

TableRow changeRow(const ChangedRow& change, ChangeKind kind, const std::vector<size_t>& columns,
                   const QList<int>& scales) {
    TableRow row{
        {{.text = change.line > 0 ? localNumber(change.line) : QString(), .tone = Tone::Muted, .isNumber = true}},
        change.line};
    const Values values = kind == ChangeKind::Deleted ? change.before : change.after;
    for (const size_t column : columns) {
        const int scale = scales.value(qsizetype(column));
        const auto shown = [scale](const Value& value) {
            return value.isNull() ? ChangeBrowser::tr("(empty)") : Cell::of(value, scale).text;
        };
        Cell& cell = row.cells.emplace_back(column < values.size() ? Cell::of(values[column], scale) : Cell());
        if (kind != ChangeKind::Changed || change.before[column] == change.after[column])
            continue;
        const QString before = shown(change.before[column]);
        const QString after = shown(change.after[column]);
        cell.text = before + " → " + after;
        cell.tone = Tone::Changed;
        cell.tip = ChangeBrowser::tr("Old: %1\nNew: %2").arg(before, after);
        cell.isNumber = cell.isNumber || change.before[column].isNumber();
    }
    return row;
}

} // namespace

ChangeBrowser::ChangeBrowser()
    : m_kinds(new QButtonGroup(this)), m_onlyChanged(new QCheckBox(tr("Only columns with changes"))) {
    QBoxLayout* bar = row({nullptr, m_onlyChanged, m_export});
    for (const ChangeKind kind : allChangeKinds) {
        auto* button = new QRadioButton;
        m_kinds->addButton(button, int(kind));
        bar->insertWidget(int(kind), button);
    }
    bar->setSpacing(2 * gap);
    m_onlyChanged->setChecked(true);
    m_columns->actAsList(0);
    m_columns->setFixedWidth(230);
    fill(this, column({bar, row({m_columns, m_table})}), gap);

    connect(m_kinds, &QButtonGroup::idClicked, this, [this](int kind) { showKind(ChangeKind(kind)); });
    connect(m_onlyChanged, &QCheckBox::toggled, this, &ChangeBrowser::showRows);
    connect(m_columns, &RowTable::currentCellChanged, this, [this] {
        if (const int* column = m_columns->currentSubject<int>(); column != nullptr && *column != m_filterColumn) {
            m_filterColumn = *column;
            showRows();
        }
    });
    // A row that is deleted because the file lacks it has no line.
    connect(&m_table->rows(), &PagedModel::rowsArrived, this, [this] {
        if (const auto* line = m_table->subjectAt<qint64>(0))
            m_table->setColumnHidden(0, *line == 0);
    });
    connect(m_table, &RowTable::activated, this, [this] {
        if (const auto* line = m_table->currentSubject<qint64>(); line != nullptr && *line > 0)
            emit lineActivated(*line);
    });
    showNothing({});
}

void ChangeBrowser::showNothing(const QString& why) {
    showSource({});
    m_table->setEmptyText(why);
}

void ChangeBrowser::showSource(ChangeSource source) {
    m_source = std::move(source);
    m_profiling.abandon();
    m_profile.reset();
    m_filterColumn = -1;
    m_columns->rows().clear();
    const std::array labels{tr("Added (%1)"), tr("Changed (%1)"), tr("Deleted (%1)")};
    for (const ChangeKind kind : {ChangeKind::Deleted, ChangeKind::Added, ChangeKind::Changed}) {
        const qint64 count = m_source.counts[size_t(kind)];
        m_kinds->button(int(kind))->setText(labels[size_t(kind)].arg(localNumber(count)));
        m_kinds->button(int(kind))->setEnabled(m_source.open != nullptr);
        m_kind = count > 0 ? kind : m_kind;
    }
    showKind(m_kind);
    if (!m_source.open)
        return;
    m_table->setEmptyText(tr("Reading…"));
    m_profiling.start(
        [open = m_source.open](const Job& job) {
            const std::unique_ptr<Changes> changes = open();
            return Profile{changes->layout(), changedColumns(*changes, job)};
        },
        [this](Result<Profile>& profile) {
            if (!profile)
                return m_table->setEmptyText(profile.error().message());
            m_profile = std::make_shared<const Profile>(std::move(*profile));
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
    TableRowList rows{{{{tr("Any column")}, Cell::ofCount(m_source.counts[size_t(ChangeKind::Changed)])}, -1}};
    for (int column = 0; column < int(m_profile->rowsOf.size()); ++column) {
        if (const size_t count = m_profile->rowsOf[size_t(column)].size(); count > 0)
            rows.push_back({{{m_profile->layout.columns[column]}, Cell::ofCount(qint64(count))}, column});
    }
    std::stable_sort(rows.begin() + 1, rows.end(), [this](const TableRow& one, const TableRow& other) {
        const auto count = [this](const TableRow& row) {
            return m_profile->rowsOf[size_t(std::any_cast<int>(row.subject))].size();
        };
        return count(one) > count(other);
    });
    m_columns->rows().setRows({tr("Changed in"), tr("Rows")}, std::move(rows));
    m_columns->selectRow(0);
}

// The key comes first, and then the column that the list is filtered by.
std::vector<size_t> ChangeBrowser::shownColumns() const {
    const StagedLayout& layout = m_profile->layout;
    const bool isChanged = m_kind == ChangeKind::Changed;
    const auto count = size_t(layout.columns.size() + (m_kind == ChangeKind::Deleted ? layout.otherColumns.size() : 0));
    const auto rank = [&](size_t column) {
        return m_source.keyColumns.contains(layout.columns.value(qsizetype(column))) ? 0
               : isChanged && int(column) == m_filterColumn                          ? 1
                                                                                     : 2;
    };
    std::vector<size_t> columns;
    for (size_t column = 0; column < count; ++column) {
        if (!isChanged || !m_onlyChanged->isChecked() || rank(column) == 0 || !m_profile->rowsOf[column].empty())
            columns.push_back(column);
    }
    std::ranges::stable_sort(columns, {}, rank);
    return columns;
}

void ChangeBrowser::showRows() {
    const qint64 total = m_source.counts[size_t(m_kind)];
    const bool hasChanged = m_kind == ChangeKind::Changed && total > 0;
    m_columns->setVisible(hasChanged);
    m_onlyChanged->setVisible(hasChanged);
    m_table->rows().clear();
    m_export->setRows({}, {});
    m_export->setVisible(m_source.exported != nullptr);
    if (!m_profile)
        return;
    const std::array none{tr("No row was added."), tr("No row was changed."), tr("No row was deleted.")};
    m_table->setEmptyText(none[size_t(m_kind)]);
    if (total == 0)
        return;
    if (m_source.exported)
        m_export->setRows(m_source.exportName + '-' + nameOf(m_kind),
                          [exported = m_source.exported, kind = m_kind](const Job&) { return exported(kind); });

    const std::vector<size_t> columns = shownColumns();
    const QStringList names = m_profile->layout.columns + m_profile->layout.otherColumns;
    QStringList headers{tr("Line")};
    for (const size_t column : columns)
        headers << names[qsizetype(column)];
    const std::vector<uint32_t>* numbers =
        hasChanged && m_filterColumn >= 0 ? &m_profile->rowsOf[size_t(m_filterColumn)] : nullptr;
    const auto fetch = [open = m_source.open, scales = m_source.scales, kind = m_kind, columns, keptAlive = m_profile,
                        numbers](qint64 first, qint64 count) {
        const auto numberOf = [&](qint64 row) { return numbers != nullptr ? qint64((*numbers)[size_t(row)]) : row; };
        TableRowList rows;
        qint64 number = numberOf(first);
        const auto take = [&](const ChangedRow& change) {
            if (number++ == numberOf(first + qint64(rows.size())))
                rows.push_back(changeRow(change, kind, columns, scales));
        };
        open()->visit(kind, take, numberOf(first), numberOf(first + count - 1) + 1 - numberOf(first));
        return rows;
    };
    m_table->rows().setSource(headers, numbers != nullptr ? qint64(numbers->size()) : total, fetch);
}

} // namespace studio
