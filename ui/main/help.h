// The manual, which is built into the program, and the About box.
#pragma once

class QWidget;

namespace studio {

void showManual(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace studio
