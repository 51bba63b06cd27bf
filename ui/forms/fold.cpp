#include "ui/forms/fold.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QToolButton>

namespace studio {

Fold::Fold(FormContext context)
    : m_context(std::move(context)), m_switch(new QToolButton), m_names(new ElidedLabel(mutedRole)) {
    m_switch->setObjectName("fold");
    m_switch->setCheckable(true);
    m_switch->setAutoRaise(true);
    m_switch->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fill(this, row({m_switch, m_names}), 0);
    hide();
    connect(m_switch, &QToolButton::toggled, this, &Fold::updateAll);
    for (const auto signal : {&Document::changed, &Document::faultChanged, &Document::suggestionsChanged})
        connect(&m_context.document, signal, this, &Fold::updateAll);
}

void Fold::addSetting(const QString& label, const JsonPath& path, const QList<QWidget*>& widgets) {
    m_lines.push_back({label, path, widgets, m_heading});
    updateLine(m_lines.back());
    updateFrame();
}

void Fold::addHeading(QWidget* heading) {
    m_heading = heading;
}

void Fold::endSection(const QString& name) {
    for (Line& line : m_lines) {
        if (line.heading == m_heading)
            line.label = name;
    }
    m_heading = nullptr;
    updateFrame();
}

void Fold::keepHeading() {
    m_keptHeadings << m_heading;
    updateFrame();
}

void Fold::showOnlyIf(const JsonPath& path, std::function<bool()> condition) {
    Line& line = *std::ranges::find(m_lines, path, &Line::path);
    line.hasEffect = std::move(condition);
    updateLine(line);
    updateFrame();
}

void Fold::reveal(const QString& place) {
    for (Line& line : m_lines) {
        const QString own = line.path.place();
        line.isWanted = line.isWanted || place == own || place.startsWith(own + '[') || place.startsWith(own + '.');
    }
    updateAll();
}

void Fold::clear() {
    m_lines.clear();
    m_keptHeadings.clear();
    m_heading = nullptr;
    updateFrame();
}

void Fold::updateLine(Line& line) {
    const bool isSet = !m_context.document.at(line.path).isUndefined();
    const bool applies = isSet || line.hasEffect();
    const auto holdsFocus = [](const QWidget* widget) { return widget->isAncestorOf(widget->window()->focusWidget()); };
    if (std::exchange(line.isSet, isSet) && !isSet && std::ranges::any_of(line.widgets, holdsFocus))
        line.isWanted = true;
    line.isFoldable = applies && !isSet && !line.isWanted && m_context.isRare(line.path) &&
                      m_context.document.faultAt(line.path, true).isEmpty();
    const bool isShown = applies && (!line.isFoldable || m_switch->isChecked());
    if (std::exchange(line.isShown, isShown) == isShown)
        return;
    for (QWidget* widget : line.widgets)
        widget->setVisible(isShown);
}

void Fold::updateFrame() {
    QStringList folded;
    QHash<QWidget*, bool> headings;
    for (const Line& line : m_lines) {
        if (line.isFoldable)
            folded << line.label;
        if (line.heading != nullptr)
            headings[line.heading] =
                headings.value(line.heading) || line.isShown || m_keptHeadings.contains(line.heading);
    }
    for (auto heading = headings.begin(); heading != headings.end(); ++heading)
        heading.key()->setVisible(heading.value());

    folded.removeDuplicates();
    const bool isOpen = m_switch->isChecked();
    m_switch->setText(isOpen ? tr("Fewer settings") : tr("More settings"));
    m_switch->setIcon(icon(isOpen ? "go-up" : "go-down"));
    m_names->setPlain(isOpen ? QString() : folded.join(" · "));
    setVisible(!folded.isEmpty());
}

void Fold::updateAll() {
    for (Line& line : m_lines)
        updateLine(line);
    updateFrame();
}

} // namespace studio
