// The line above a grid's rows: its column filters, how many rows match, and the way to stop a slow search.
#pragma once

#include <QTimer>
#include <QWidget>
#include <optional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace studio {

class QueryLine : public QWidget {
    Q_OBJECT

public:
    QueryLine();

    void setFilters(const QStringList& sentences);
    // It shows only if the work takes a while, so that quick answers do not flicker.
    void showBusy();
    // Without a count, only the filters are left.
    void showCount(std::optional<qint64> count);

signals:
    void filterRemoved(int index);
    void cancelled();

private:
    QBoxLayout* m_filters;
    QLabel* m_state;
    QPushButton* m_cancel;
    QTimer m_patience;
};

} // namespace studio
