// The evidence of a finding at a glance: old against new, or this load against the usual.
#pragma once

#include <QWidget>

namespace studio {

class FindingPicture : public QWidget {
    Q_OBJECT

public:
    FindingPicture();

    // Each point is a row's old and new value. A value that stayed would lie on the diagonal.
    void showOldAgainstNew(const QString& column, QList<QPointF> points);
    // The figures of earlier loads, oldest first, and then this load's.
    void showAgainstUsual(const QString& title, QList<double> figures);
    void showNothing();

protected:
    void paintEvent(QPaintEvent*) override;

private:
    void setTitle(const QString& title);
    void paintPoints(QPainter& painter, QRectF plot) const;
    void paintBars(QPainter& painter, QRectF plot) const;

    QString m_title;
    QList<QPointF> m_points;
    QList<double> m_figures;
};

} // namespace studio
