#include "ui/common/banner.h"

#include "ui/common/window_words.h"

#include <QPainter>

namespace studio {

Banner::Banner() {
    for (QLabel* label : {m_title, m_detail}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    QBoxLayout* texts = column({m_title, m_detail});
    texts->setSpacing(2);
    QBoxLayout* all = row({m_icon, texts, m_buttons});
    all->setStretch(1, 1);
    fill(this, all, gap);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Tone tone, const QString& title, const QString& detail) {
    constexpr qsizetype longestDetail = 700;
    m_tone = tone;
    m_icon->setPixmap(iconOf(tone).pixmap(16));
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_detail->setText(inWindowWords(detail.size() > longestDetail ? detail.left(longestDetail) + u'…' : detail));
    m_detail->setVisible(!detail.isEmpty());
    clearLayout(m_buttons);
    show();
    update();
}

QPushButton* Banner::offer(const QString& text, const char* iconName, std::function<void()> onClick) {
    QPushButton* button = pushButton(text, iconName, std::move(onClick));
    m_buttons->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor edge = inkOf(m_tone);
    edge.setAlpha(90);
    painter.setPen(edge);
    painter.setBrush(washOf(m_tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace studio
