#include "ui/load/history_browser.h"

#include "core/query/listed_rows.h"
#include "ui/common/widgets.h"
#include "ui/common/window_words.h"
#include "ui/common/wording.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QValueAxis>

namespace studio {
namespace {

constexpr size_t chartedLoads = 30;

enum HistoryColumn : int {
    HistoryLoad,
    HistoryStatus,
    HistoryStart,
    HistoryFiles,
    FirstHistoryCount,
    HistoryReason = 10
};

std::vector<Value> valuesOfLoad(const Load& load, Arena& texts) {
    std::vector values{Value::ofInteger(load.id), textValue(labelOf(load.status), texts),
                       timeValue(load.started, texts), textValue(fileNamesOf(load), texts)};
    const LoadCounts counts = load.counts();
    for (const qint64 count : {counts.read, counts.added, counts.changed, counts.deleted, counts.bad, counts.warned})
        values.push_back(load.hasRows() ? Value::ofInteger(count) : Value());
    values.push_back(textValue(inWindowWords(load.reason).simplified(), texts));
    return values;
}

std::vector<Value> valuesOfTeamLoad(const Load& load, Arena& texts) {
    std::vector<Value> values = valuesOfLoad(load, texts);
    values.insert(values.end() - 1, {textValue(load.by, texts), textValue(load.decidedBy, texts)});
    return values;
}

void dressLoad(const FoundRow& found, TableRow& row) {
    const auto& load = found.as<Load>();
    row.subject = load.id;
    row.cells[HistoryStatus].badge = toneOf(load);
    row.cells[HistoryStart].text = localTime(load.started);
    for (size_t column = FirstHistoryCount; load.hasRows() && column < HistoryReason; ++column)
        row.cells[column] = Cell::ofCount(found.values[column].integer);
    row.cells.back().tone = Tone::Muted;
}

// The load that first filled the table would flatten every other bar.
bool isWorthCharting(const Load& load) {
    return load.hasRows() && load.status != LoadStatus::DryRun &&
           std::ranges::any_of(load.files, [](const LoadFile& file) { return file.tableRows > 0; });
}

} // namespace

HistoryBrowser::HistoryBrowser(QWidget* controls)
    : m_chart(new QChartView), m_grid(new RowGrid(tr("Loads"), controls)) {
    m_chart->setAccessibleName(tr("Chart of changes across loads"));
    m_chart->setFixedHeight(170);
    m_chart->setFocusPolicy(Qt::NoFocus);
    RowTable& table = m_grid->table();
    table.actAsList(HistoryReason);
    table.keepColumnsInSight();
    fill(this, column({m_chart, m_grid}), gap);
    connect(m_grid, &RowGrid::rowsFound, this, [this] {
        m_grid->table().refit();
        markCurrent(m_current);
    });
    connect(&table, &RowTable::currentCellChanged, this, [this, &table] {
        if (const auto* load = table.currentSubject<qint64>();
            load != nullptr && std::exchange(m_current, *load) != *load)
            emit loadChosen(*load);
    });
    connect(&table, &RowTable::activated, this, [this, &table] {
        if (const auto* load = table.currentSubject<qint64>())
            emit loadOpened(*load);
    });
}

void HistoryBrowser::setLoads(std::shared_ptr<const std::vector<Load>> loads) {
    m_loads = std::move(loads);
    m_grid->setExportName(m_loads->empty() ? QString() : m_loads->front().importName + "-loads");
    RowColumns columns{{tr("Load"), ColumnType::Integer},
                       {tr("Status"), ColumnType::Text},
                       {tr("Started"), ColumnType::DateTime},
                       {tr("File"), ColumnType::Text}};
    for (const QString& count : {tr("Read"), tr("Added"), tr("Changed"), tr("Deleted"), tr("Bad"), tr("Warned")})
        columns.push_back({count, ColumnType::Integer});
    columns.push_back({tr("Reason"), ColumnType::Text});
    // Only a load of a team names its seat.
    const bool isOfTeam = std::ranges::any_of(*m_loads, [](const Load& load) { return !load.seat.isEmpty(); });
    if (isOfTeam)
        columns.insert(columns.end() - 1, {{tr("Run by"), ColumnType::Text}, {tr("Decided by"), ColumnType::Text}});
    m_grid->table().actAsList(int(columns.size()) - 1);
    m_grid->table().setCurrentIndex({});
    m_grid->showRows(
        std::make_shared<ListedRows<Load>>(columns, m_loads, isOfTeam ? valuesOfTeamLoad : valuesOfLoad),
        {.dress = dressLoad, .whyEmpty = tr("This import has not run yet. Choose Run… or Dry run… above.")});
    if (isVisible())
        drawChart();
}

void HistoryBrowser::markCurrent(qint64 load) {
    m_current = load;
    const FoundRows* found = m_grid->found();
    for (int row = 0; found != nullptr && row < found->count(); ++row) {
        if (m_loads->at(size_t(found->numbers()[row])).id == load)
            return m_grid->table().selectRow(row);
    }
    // Otherwise the row in its place would pass for a choice.
    if (found != nullptr)
        m_grid->table().setCurrentIndex({});
}

void HistoryBrowser::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible())
        drawChart();
    QWidget::changeEvent(event);
}

void HistoryBrowser::drawChart() {
    std::vector<const Load*> charted;
    for (const Load& load : *m_loads) {
        if (charted.size() < chartedLoads && isWorthCharting(load))
            charted.insert(charted.begin(), &load);
    }
    m_chart->setVisible(!charted.empty());
    if (charted.empty())
        return;

    auto* series = new QBarSeries;
    const auto addBars = [&](const QString& label, Tone tone, Qt::BrushStyle pattern, qint64 LoadCounts::* count) {
        auto* bars = new QBarSet(label);
        for (const Load* load : charted)
            bars->append(double(load->counts().*count));
        bars->setBrush({inkOf(tone), pattern});
        bars->setPen(inkOf(tone));
        series->append(bars);
    };
    addBars(tr("Added"), Tone::Good, Qt::SolidPattern, &LoadCounts::added);
    addBars(tr("Changed"), Tone::Changed, Qt::Dense3Pattern, &LoadCounts::changed);
    addBars(tr("Deleted"), Tone::Bad, Qt::BDiagPattern, &LoadCounts::deleted);
    addBars(tr("Bad"), Tone::Warn, Qt::Dense6Pattern, &LoadCounts::bad);
    QList<qint64> ids;
    auto* loads = new QBarCategoryAxis;
    for (const Load* load : charted) {
        ids << load->id;
        loads->append(charted.size() > 12 ? QString::number(load->id) : tr("Load %1").arg(load->id));
    }
    connect(series, &QBarSeries::clicked, this, [this, ids](int index) { emit loadChosen(ids[index]); });
    loads->setGridLineVisible(false);
    auto* rows = new QValueAxis;
    rows->setLabelFormat("%.0f");
    rows->setTickCount(3);

    auto* chart = new QChart;
    chart->addSeries(series);
    chart->addAxis(loads, Qt::AlignBottom);
    chart->addAxis(rows, Qt::AlignLeft);
    for (QAbstractAxis* axis : chart->axes()) {
        series->attachAxis(axis);
        axis->setLabelsColor(inkOf(Tone::Muted));
        axis->setGridLineColor(palette().color(QPalette::Mid));
        axis->setLinePenColor(palette().color(QPalette::Mid));
    }
    rows->setMax(std::max(rows->max(), 4.0));
    rows->applyNiceNumbers();
    chart->legend()->setAlignment(Qt::AlignRight);
    chart->legend()->setLabelColor(inkOf(Tone::Plain));
    chart->setBackgroundBrush(palette().base());
    chart->setBackgroundRoundness(0);
    chart->setMargins({gap, gap, gap, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    QChart* previous = m_chart->chart();
    m_chart->setChart(chart);
    previous->deleteLater();
}

} // namespace studio
