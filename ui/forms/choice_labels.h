// A setting's choices in words, where JSON has short names.
#pragma once

#include <QString>

namespace studio {

// The name itself if it has no other label.
QString choiceLabel(const QString& settingKey, const QString& choice);

} // namespace studio
