// A message across a page, with the buttons that answer it.
#pragma once

#include "ui/common/widgets.h"

namespace studio {

class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    // Shows it, without buttons.
    void say(Tone tone, const QString& title, const QString& detail = {});
    QPushButton* offer(const QString& text, const char* iconName, std::function<void()> onClick);
    QString text() const { return m_title->text() + '\n' + m_detail->text(); }

protected:
    void paintEvent(QPaintEvent*) override;

private:
    Tone m_tone = Tone::Plain;
    QLabel* m_icon = new QLabel;
    QLabel* m_title = headingLabel();
    QLabel* m_detail = plainLabel();
    QBoxLayout* m_buttons = row({});
};

} // namespace studio
