// Buttons whose menus list what the sample holds, to pick what a format reads.
#pragma once

#include "ui/define/draft.h"

class QWidget;

namespace studio {

// Each shows only while there is a choice. The path is that of its setting.
QWidget* sheetsButton(Draft& draft, const JsonPath& path);
QWidget* membersButton(Draft& draft, const JsonPath& path);

} // namespace studio
