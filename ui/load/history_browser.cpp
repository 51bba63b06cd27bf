#include "ui/load/history_browser.h"

#include "ui/common/widgets.h"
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

TableRow loadRow(const Load& load) {
    const LoadCounts counts = load.counts();
    TableRow row{{{.text = QString::number(load.id), .isNumber = true},
                  {.text = labelOf(load.status), .badge = toneOf(load)},
                  {localTime(load.started)},
                  {fileNamesOf(load)}},
                 load.id};
    for (const qint64 count : {counts.read, counts.added, counts.changed, counts.deleted, counts.bad, counts.warned})
        row.cells.push_back(load.hasRows() ? Cell::ofCount(count) : Cell());
    row.cells.push_back({.text = load.reason.simplified(), .tone = Tone::Muted});
    return row;
}

// The load that first filled the table would flatten every other bar.
bool isWorthCharting(const Load& load) {
    return load.hasRows() && load.status != LoadStatus::DryRun &&
           std::ranges::any_of(load.files, [](const LoadFile& file) { return file.tableRows > 0; });
}

} // namespace

HistoryBrowser::HistoryBrowser() : m_chart(new QChartView) {
    m_chart->setAccessibleName(tr("Chart of changes across loads"));
    m_chart->setFixedHeight(170);
    m_chart->setFocusPolicy(Qt::NoFocus);
    m_table->actAsList(10);
    m_table->setEmptyText(tr("This import has not run yet. Choose Run… or Dry run… above."));
    fill(this, column({m_chart, m_table}), gap);
    connect(m_table, &RowTable::currentCellChanged, this, [this] {
        if (const auto* load = m_table->currentSubject<qint64>();
            load != nullptr && std::exchange(m_current, *load) != *load)
            emit loadChosen(*load);
    });
    connect(m_table, &RowTable::activated, this, [this] {
        if (const auto* load = m_table->currentSubject<qint64>())
            emit loadOpened(*load);
    });
}

void HistoryBrowser::setLoads(std::shared_ptr<const std::vector<Load>> loads) {
    m_loads = std::move(loads);
    m_table->setCurrentIndex({});
    m_table->refit();
    m_table->rows().setSource({tr("Load"), tr("Status"), tr("Started"), tr("File"), tr("Read"), tr("Added"),
                               tr("Changed"), tr("Deleted"), tr("Bad"), tr("Warned"), tr("Reason")},
                              qint64(m_loads->size()), [loads = m_loads](qint64 first, qint64 count) {
                                  TableRowList rows;
                                  for (const Load& load : std::span(*loads).subspan(size_t(first), size_t(count)))
                                      rows.push_back(loadRow(load));
                                  return rows;
                              });
    markCurrent(m_current);
    if (isVisible())
        drawChart();
}

void HistoryBrowser::markCurrent(qint64 load) {
    m_current = load;
    m_table->selectRow(int(std::ranges::find(*m_loads, load, &Load::id) - m_loads->begin()));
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
