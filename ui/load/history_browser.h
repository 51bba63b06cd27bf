// An import's loads as a list, under a chart of what each one changed.
#pragma once

#include "core/history/load.h"
#include "ui/common/row_grid.h"

class QChartView;

namespace studio {

class HistoryBrowser : public QWidget {
    Q_OBJECT

public:
    // The controls stand above the list.
    explicit HistoryBrowser(QWidget* controls);

    // Newest first.
    void setLoads(std::shared_ptr<const std::vector<Load>> loads);
    void markCurrent(qint64 load);

signals:
    void loadChosen(qint64 load);
    void loadOpened(qint64 load);

protected:
    void showEvent(QShowEvent*) override { drawChart(); }
    void changeEvent(QEvent* event) override;

private:
    void drawChart();

    std::shared_ptr<const std::vector<Load>> m_loads = std::make_shared<std::vector<Load>>();
    qint64 m_current = 0;
    QChartView* m_chart;
    RowGrid* m_grid;
};

} // namespace studio
