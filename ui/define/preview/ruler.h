// The first lines of a fixed-width file under a ruler. A click starts a field there, or joins it to the one before.
#pragma once

#include "ui/common/background.h"

#include <QWidget>

namespace studio {

class Draft;

class Ruler : public QWidget {
    Q_OBJECT

public:
    explicit Ruler(Draft& draft);
    // The left edge of the character at this position, which counts from 1.
    int xOf(int position) const;

protected:
    void paintEvent(QPaintEvent*) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void readLines();
    void pointAt(int position);
    void toggleBreak();
    double characterWidth() const;
    int lineLength() const;

    Draft& m_draft;
    QStringList m_lines;
    int m_pointedAt = 0;
    Background m_reading;
};

} // namespace studio
