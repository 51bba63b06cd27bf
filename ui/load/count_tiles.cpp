#include "ui/load/count_tiles.h"

#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QPainter>

namespace studio {

class CountTiles::Tile : public QAbstractButton {
public:
    Tile(QString label, Tone tone, qint64 LoadCounts::* field, QString sign = {})
        : m_label(std::move(label)), m_tone(tone), m_field(field), m_sign(std::move(sign)) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(QFontMetrics(boldFont(figureScale)).height() + fontMetrics().height() + gap);
        setFocusPolicy(leadsToRows() ? Qt::TabFocus : Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        if (leadsToRows())
            setCursor(Qt::PointingHandCursor);
    }

    bool leadsToRows() const { return m_tone != Tone::Plain; }

    void setCounts(const LoadCounts& counts) {
        m_count = counts.*m_field;
        setText(localNumber(m_count) + ' ' + m_label);
        update();
    }

private:
    static constexpr double figureScale = 1.45;

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isPointedAt = hasFocus() || (underMouse() && leadsToRows());
        painter.setPen(palette().color(isPointedAt ? QPalette::Highlight : QPalette::Mid));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QRect inside = rect().adjusted(gap + 2, gap / 2, -2, -gap / 2 - 1);
        painter.setPen(inkOf(Tone::Muted));
        painter.drawText(inside, Qt::AlignBottom, m_label);
        painter.setPen(inkOf(m_count > 0 ? m_tone : Tone::Muted));
        painter.setFont(boldFont(figureScale));
        painter.drawText(inside, Qt::AlignTop, (m_count > 0 ? m_sign : QString()) + localNumber(m_count));
    }

    QString m_label;
    Tone m_tone;
    qint64 LoadCounts::* m_field;
    QString m_sign;
    qint64 m_count = 0;
};

CountTiles::CountTiles()
    : m_tiles{new Tile(tr("read"), Tone::Plain, &LoadCounts::read),
              new Tile(tr("added"), Tone::Good, &LoadCounts::added, "+"),
              new Tile(tr("changed"), Tone::Changed, &LoadCounts::changed),
              new Tile(tr("deleted"), Tone::Bad, &LoadCounts::deleted, "−"),
              new Tile(tr("unchanged"), Tone::Plain, &LoadCounts::unchanged),
              new Tile(tr("filtered"), Tone::Plain, &LoadCounts::filtered),
              new Tile(tr("bad"), Tone::Bad, &LoadCounts::bad),
              new Tile(tr("warned"), Tone::Warn, &LoadCounts::warned)} {
    QBoxLayout* layout = row({});
    for (Tile* tile : m_tiles) {
        connect(tile, &Tile::clicked, this, [this, count = Count(layout->count())] { emit chosen(count); });
        layout->addWidget(tile, 1);
    }
    fill(this, layout, 0);
}

void CountTiles::setCounts(const LoadCounts& counts) {
    for (Tile* tile : m_tiles)
        tile->setCounts(counts);
}

} // namespace studio
