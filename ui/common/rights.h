// What the person may do in a window's workspace just now, and the buttons that follow it.
#pragma once

#include "core/store/seat.h"

#include <QObject>

class QWidget;

namespace studio {

// It is a child of its window, where the restricted widgets of the window and of its dialogs find it.
class Rights : public QObject {
    Q_OBJECT

public:
    explicit Rights(QWidget* window);

    // No role means that the team's store has not answered.
    void setRole(std::optional<Role> role);
    // Empty if they may.
    QString whyNot(Role needed) const;

signals:
    void changed();

private:
    std::optional<Role> m_role = Role::Editor;
};

void restrictWidget(QWidget* widget, Role needed);

// Keeps it disabled, with the reason as its tooltip, for as long as the role is lacking. Its owner enables and disables
// it as ever.
template <class Widget>
Widget* restrictTo(Role needed, Widget* widget) {
    restrictWidget(widget, needed);
    return widget;
}

} // namespace studio
