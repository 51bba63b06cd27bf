#include "ui/forms/form.h"

#include "core/definition/schema.h"
#include "core/edit/implications.h"
#include "ui/common/widgets.h"

#include <QGridLayout>
#include <QScrollArea>

namespace studio {

Form::Form(FormContext context, Descriptions descriptions)
    : m_context(std::move(context)), m_descriptions(descriptions), m_grid(new QGridLayout) {
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnStretch(1, 4);
    if (descriptions == Descriptions::Beside) {
        m_grid->setColumnMinimumWidth(0, 150);
        m_grid->setColumnStretch(2, 5);
    }
    fill(this, column({m_grid, nullptr}), 0);
}

Control* Form::add(const Setting& setting, const JsonPath& object, QWidget* beside) {
    const JsonPath path = object / setting.key;
    Control* control = makeControl(m_context, setting, path);
    if (setting.type == SettingType::ObjectList || setting.type == SettingType::Steps) {
        addSection(setting.label, setting.description);
        addWide(control);
        addWide(faultLabel(m_context.document, path, false));
        return control;
    }
    QBoxLayout* line = row({control});
    line->setStretch(0, 1);
    line->addStrut(fontMetrics().height() + 6);
    if (beside != nullptr)
        line->addWidget(beside, 0, Qt::AlignTop);
    QBoxLayout* lines = column({line, faultLabel(m_context.document, path, true), nullptr});
    lines->setSpacing(2);
    QWidget* cell = panel(lines);
    cell->setFocusProxy(control);
    addRow(setting.label, cell, setting.description);
    return control;
}

void Form::add(const Settings& settings, const JsonPath& object, const QStringList& keys) {
    for (const QString& key : keys)
        add(*findSetting(settings, key), object);
    for (const Setting& setting : keys.isEmpty() ? settings : Settings())
        add(setting, object);
}

Control* Form::add(const WrittenSetting& written, QWidget* beside) {
    return add(*written.setting, written.path.parent(), beside);
}

void Form::add(const WrittenSettings& settings) {
    for (const WrittenSetting& written : settings)
        add(written);
}

Control* Form::addWhileEffective(const WrittenSetting& written) {
    if (written.setting->type == SettingType::Object) {
        addWhileEffective(*written.setting, WrittenPart(written.setting->children, written.path, written.value));
        return nullptr;
    }
    Control* control = add(written);
    showOnlyIf(control, written.path,
               [this, path = written.path] { return hasEffect(WrittenImport(m_context.document.json()), path); });
    return control;
}

void Form::addWhileEffective(const WrittenPart& part) {
    addWhileEffective(*findSetting(fileSettings(), part.path().key()), part);
}

void Form::addWhileEffective(const Setting& object, const WrittenPart& part) {
    QWidget* heading = addSection(object.label, object.description);
    const WrittenSettings settings = part.all();
    for (const WrittenSetting& setting : settings)
        addWhileEffective(setting);
    const auto update = [&document = m_context.document, heading, settings] {
        heading->setVisible(std::ranges::any_of(settings, [&](const WrittenSetting& setting) {
            return !document.at(setting.path).isUndefined() || hasEffect(WrittenImport(document.json()), setting.path);
        }));
    };
    connect(&m_context.document, &Document::changed, heading, update);
    update();
}

void Form::addRow(const QString& label, QWidget* widget, const QString& description) {
    // As high as a line edit, so that labels and descriptions stand level with a control's first line.
    const int lineHeight = fontMetrics().height() + 6;
    QLabel* name = plainLabel(withoutMnemonic(label));
    name->setBuddy(widget);
    name->setMinimumHeight(lineHeight);
    name->setToolTip(plainTip(description));
    m_grid->addWidget(name, m_rowCount, 0, Qt::AlignTop);
    m_grid->addWidget(widget, m_rowCount, 1);
    if (m_descriptions == Descriptions::Beside) {
        QLabel* note = noteLabel(description);
        note->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        note->setContentsMargins(0, 3, 0, 0);
        m_grid->addWidget(note, m_rowCount, 2);
    }
    ++m_rowCount;
}

QWidget* Form::addSection(const QString& title, const QString& description) {
    auto* note = new ElidedLabel(mutedRole);
    note->setPlain(description);
    QWidget* heading = panel(row({headingLabel(title), note}));
    heading->setContentsMargins(0, m_rowCount > 0 ? gap : 0, 0, 0);
    addWide(heading);
    return heading;
}

void Form::addWide(QWidget* widget) {
    m_grid->addWidget(widget, m_rowCount++, 0, 1, m_descriptions == Descriptions::Beside ? 3 : 2);
}

void Form::showOnlyIf(Control* control, const JsonPath& path, std::function<bool()> condition) {
    QWidget* cell = control->parentWidget();
    int row = 0;
    int unused = 0;
    m_grid->getItemPosition(m_grid->indexOf(cell), &row, &unused, &unused, &unused);
    QList<QWidget*> widgets;
    for (int column = 0; column < m_grid->columnCount(); ++column) {
        if (const QLayoutItem* item = m_grid->itemAtPosition(row, column))
            widgets << item->widget();
    }
    const auto update = [this, widgets, path, condition = std::move(condition)] {
        if (m_grid->indexOf(widgets.front()) < 0)
            return;
        const bool isShown = condition() || !m_context.document.at(path).isUndefined();
        for (QWidget* widget : widgets)
            widget->setVisible(isShown);
    };
    connect(&m_context.document, &Document::changed, widgets.front(), update);
    update();
}

void Form::keepControlsNarrow() {
    m_grid->setColumnStretch(1, 1);
}

void Form::clear() {
    clearLayout(m_grid);
    m_rowCount = 0;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setContentsMargins(0, 0, gap, 0);
    area->setWidget(content);
    return area;
}

} // namespace studio
