#include "ui/load/finding_picture.h"

#include "ui/common/widgets.h"

#include <QPainter>

#include <cmath>

namespace studio {
namespace {

constexpr int pictureWidth = 340;

QString axisNumber(double number) {
    return std::abs(number) >= 1000 && std::abs(number) < 1e9 ? QLocale().toString(number, 'f', 0)
                                                              : QLocale().toString(number, 'g', 3);
}

// Both axes share it, so that the diagonal means "unchanged". Values that span magnitudes get a logarithmic one.
class PictureScale {
public:
    explicit PictureScale(const QList<QPointF>& points) : low(points.front().x()), high(low) {
        for (const QPointF& point : points) {
            low = std::min({low, point.x(), point.y()});
            high = std::max({high, point.x(), point.y()});
        }
        isLogarithmic = low > 0 && high / low > 200;
    }

    // From 0 to 1.
    double of(double value) const {
        return high == low     ? 0.5
               : isLogarithmic ? std::log(value / low) / std::log(high / low)
                               : (value - low) / (high - low);
    }

    double low;
    double high;
    bool isLogarithmic = false;
};

} // namespace

FindingPicture::FindingPicture() {
    setObjectName("picture");
    setFixedWidth(pictureWidth);
    setMinimumHeight(140);
    hide();
}

void FindingPicture::setTitle(const QString& title) {
    m_title = title;
    setAccessibleName(title);
    setToolTip(plainTip(title));
    setVisible(!m_points.isEmpty() || !m_figures.isEmpty());
    update();
}

void FindingPicture::showOldAgainstNew(const QString& column, QList<QPointF> points) {
    m_points = std::move(points);
    m_figures.clear();
    setTitle(tr("%1: old against new").arg(column));
}

void FindingPicture::showAgainstUsual(const QString& title, QList<double> figures) {
    m_points.clear();
    m_figures = std::move(figures);
    setTitle(title);
}

void FindingPicture::showNothing() {
    showAgainstUsual({}, {});
}

void FindingPicture::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    const int line = fontMetrics().height();
    const QRectF inside = rect().marginsRemoved({gap + 2, gap, 2 * gap, gap});
    painter.setPen(inkOf(Tone::Plain));
    painter.setFont(boldFont());
    painter.drawText(inside, Qt::AlignTop,
                     painter.fontMetrics().elidedText(m_title, Qt::ElideRight, int(inside.width())));
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF plot = inside.adjusted(0, line + gap, 0, -line - gap / 2.0);
    if (!m_points.isEmpty())
        paintPoints(painter, plot);
    else if (!m_figures.isEmpty())
        paintBars(painter, plot);
}

void FindingPicture::paintPoints(QPainter& painter, QRectF plot) const {
    const PictureScale scale(m_points);
    const QString low = axisNumber(scale.low);
    const QString high = axisNumber(scale.high);
    const int margin = std::max({fontMetrics().horizontalAdvance(low), fontMetrics().horizontalAdvance(high),
                                 fontMetrics().horizontalAdvance(tr("New"))});
    const QRectF left(plot.left(), plot.top(), margin, plot.height());
    plot.setLeft(left.right() + gap);
    const QRectF below(plot.left(), plot.bottom() + gap / 2.0, plot.width(), fontMetrics().height());
    painter.setPen(inkOf(Tone::Muted));
    painter.drawText(left, Qt::AlignRight | Qt::AlignTop, high);
    painter.drawText(left, Qt::AlignRight | Qt::AlignVCenter, tr("New"));
    painter.drawText(left, Qt::AlignRight | Qt::AlignBottom, low);
    painter.drawText(below, Qt::AlignLeft, low);
    painter.drawText(below, Qt::AlignHCenter, scale.isLogarithmic ? tr("Old (log scale)") : tr("Old"));
    painter.drawText(below, Qt::AlignRight, high);
    painter.drawPolyline(QPolygonF({plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}));
    painter.setPen(QPen(inkOf(Tone::Muted), 1, Qt::DashLine));
    painter.drawLine(plot.bottomLeft(), plot.topRight());

    QColor ink = inkOf(Tone::Warn);
    ink.setAlpha(170);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const QPointF& point : m_points)
        painter.drawEllipse(QPointF(plot.left() + scale.of(point.x()) * plot.width(),
                                    plot.bottom() - scale.of(point.y()) * plot.height()),
                            2.5, 2.5);
}

void FindingPicture::paintBars(QPainter& painter, QRectF plot) const {
    const int line = fontMetrics().height();
    const QRectF below(plot.left(), plot.bottom() + gap / 2.0, plot.width(), line);
    const double highest = std::max(1e-9, *std::ranges::max_element(m_figures));
    const double step = plot.width() / double(std::max<qsizetype>(4, m_figures.size()));
    const auto highestUsual = std::max_element(m_figures.begin(), m_figures.end() - 1) - m_figures.begin();
    for (qsizetype index = 0; index < m_figures.size(); ++index) {
        const bool isThisLoad = index == m_figures.size() - 1;
        const double height = std::max(1.5, m_figures[index] / highest * (plot.height() - line));
        const QRectF bar(plot.right() - double(m_figures.size() - index) * step + step * 0.15, plot.bottom() - height,
                         step * 0.7, height);
        painter.fillRect(bar, inkOf(isThisLoad ? Tone::Warn : Tone::Muted));
        painter.setPen(inkOf(isThisLoad ? Tone::Plain : Tone::Muted));
        const QString figure = axisNumber(m_figures[index]);
        const int width = fontMetrics().horizontalAdvance(figure);
        if (isThisLoad || index == highestUsual)
            painter.drawText(
                QPointF(std::max(plot.left(), std::min(bar.center().x() - width / 2.0, plot.right() - width)),
                        bar.top() - gap / 2.0),
                figure);
    }
    painter.setPen(inkOf(Tone::Muted));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.drawText(below, Qt::AlignLeft, m_figures.size() > 1 ? tr("Earlier loads") : tr("No earlier load"));
    painter.drawText(below, Qt::AlignRight, tr("This load"));
}

} // namespace studio
