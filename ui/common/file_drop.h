// Lets a widget take files that are dropped on it.
#pragma once

#include <QWidget>

#include <functional>

namespace studio {

// The handler runs after the drop has ended, so it may open a dialog.
void acceptFiles(QWidget* widget, std::function<void(const QStringList& paths)> onDrop);

} // namespace studio
