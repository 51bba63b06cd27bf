#include "ui/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace studio {
namespace {

struct Shades {
    QRgb window, base, alternate, button, text, muted, disabled, line, accent;
    std::array<QRgb, 4> inks; // good, changed, warn, bad
};

bool hasNoColour(const QImage& image) {
    constexpr int faintestColour = 32;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            const auto [least, most] = std::minmax({pixel.red(), pixel.green(), pixel.blue()});
            if (pixel.alpha() > 128 && most - least >= faintestColour)
                return false;
        }
    }
    return true;
}

// Fusion sets the text of neighbouring cells almost edge to edge.
class RoomyFusion : public QProxyStyle {
public:
    RoomyFusion() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_FocusFrameHMargin ? 4 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    // A line drawing takes the colour of the selected text beside it.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption* option) const override {
        if (mode != QIcon::Selected || !hasNoColour(pixmap.toImage()))
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        QPixmap tinted = pixmap;
        QPainter painter(&tinted);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(), QApplication::palette().highlightedText());
        painter.end();
        return tinted;
    }

    // Their outline is the window's colour darkened, which vanishes in the dark palette.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if ((element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton &&
             element != PE_IndicatorItemViewItemCheck) ||
            option->palette.window().color().lightness() >= 128)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton lighter;
        lighter.QStyleOption::operator=(*option);
        lighter.palette.setColor(QPalette::Window, option->palette.color(mutedRole));
        QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
    }
};

const Shades& shadesOf(Theme theme) {
    static const Shades light{0xf3f4f6, 0xffffff, 0xf8f9fb, 0xfbfbfc, 0x1d2228,
                              0x626b76, 0xa0a6ad, 0xd9dde2, 0x2467c4, {0x17773a, 0x1f5fbf, 0x955c00, 0xbd2130}};
    static const Shades dark{0x272b30, 0x1b1e22, 0x202428, 0x2c3036, 0xe6e9ed,
                             0x9ea7b2, 0x6a717a, 0x3d434b, 0x2f6fc9, {0x62cf8a, 0x7db3ff, 0xf0b849, 0xff8a8f}};
    return theme == Theme::Dark ? dark : light;
}

const Shades& currentShades() {
    return shadesOf(QApplication::palette().color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light);
}

} // namespace

void applyTheme(Theme theme) {
    const Shades& shades = shadesOf(theme);
    QPalette palette{QColor(shades.button), QColor(shades.window)};
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, QRgb colour) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set({QPalette::Base, QPalette::ToolTipBase}, shades.base);
    set({QPalette::AlternateBase}, shades.alternate);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, shades.text);
    set({mutedRole}, shades.muted);
    set({faultRole}, shades.inks[3]);
    set({QPalette::Link}, shades.inks[1]);
    set({QPalette::Mid}, shades.line);
    set({QPalette::Highlight}, shades.accent);
    set({QPalette::HighlightedText}, 0xffffff);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, shades.disabled);

    QIcon::setThemeSearchPaths(QIcon::themeSearchPaths() << "/usr/share/icons");
    QIcon::setThemeName(theme == Theme::Dark ? "breeze-dark" : "breeze");
    QApplication::setStyle(new RoomyFusion);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor inkOf(Tone tone) {
    const Shades& shades = currentShades();
    return tone == Tone::Plain ? shades.text : tone == Tone::Muted ? shades.muted : shades.inks[size_t(tone) - 2];
}

QColor washOf(Tone tone) {
    const QColor base = currentShades().base;
    const QColor ink = tone == Tone::Warn ? QColor(0xf5b400) : inkOf(tone);
    const float share = tone == Tone::Plain ? 0 : tone == Tone::Warn ? 0.2F : 0.13F;
    const auto mix = [&](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), ink.redF()), mix(base.greenF(), ink.greenF()),
                            mix(base.blueF(), ink.blueF()));
}

QIcon iconOf(Tone tone) {
    static const std::array names{
        "", "emblem-pause", "emblem-success", "emblem-information", "emblem-warning", "emblem-error"};
    return tone == Tone::Plain ? QIcon() : icon(names[size_t(tone)]);
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont boldFont(double scale) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    return font;
}

} // namespace studio
