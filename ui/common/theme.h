// The light and the dark look, and the few colours that carry meaning.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace studio {

enum class Theme { Light, Dark };
enum class Tone { Plain, Muted, Good, Changed, Warn, Bad };

// Labels take their colour from these roles of the palette, and so follow a change of theme.
constexpr auto mutedRole = QPalette::PlaceholderText;
constexpr auto faultRole = QPalette::BrightText;

void applyTheme(Theme theme);
// For text and marks.
QColor inkOf(Tone tone);
// For the surface behind text.
QColor washOf(Tone tone);
QIcon iconOf(Tone tone);
inline QIcon icon(const char* name) {
    return QIcon::fromTheme(name);
}
QFont codeFont();
QFont boldFont(double scale = 1);

} // namespace studio
