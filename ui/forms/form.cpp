#include "ui/forms/form.h"

#include "core/definition/schema.h"
#include "core/edit/implications.h"
#include "ui/common/widgets.h"
#include "ui/forms/advice_line.h"
#include "ui/forms/fold.h"
#include "ui/forms/glossary.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QTimer>

namespace studio {

Form::Form(FormContext context, Descriptions descriptions)
    : m_context(std::move(context)), m_descriptions(descriptions), m_grid(new QGridLayout),
      m_fold(new Fold(m_context)) {
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnStretch(1, 4);
    if (descriptions == Descriptions::Beside) {
        m_grid->setColumnMinimumWidth(0, 150);
        m_grid->setColumnStretch(2, 5);
    }
    fill(this, column({m_grid, m_fold, nullptr}), 0);
}

Control* Form::add(const Setting& setting, const JsonPath& object, QWidget* beside) {
    const JsonPath path = object / setting.key;
    Control* control = makeControl(m_context, setting, path);
    if (setting.type == SettingType::ObjectList || setting.type == SettingType::Steps) {
        QWidget* heading = addSection(setting.label, explanationOf(setting));
        m_fold->endSection(setting.label);
        // Its Add button needs no line of its own.
        heading->layout()->addWidget(control->focusProxy());
        placeWide(control);
        placeWide(faultLabel(m_context.document, path, false));
        m_fold->addSetting(setting.label, path, {heading, control});
        return control;
    }
    QBoxLayout* line = row({control});
    line->setStretch(0, 1);
    line->addStrut(fontMetrics().height() + 6);
    if (beside != nullptr)
        line->addWidget(beside, 0, Qt::AlignTop);
    QBoxLayout* lines = column({line, faultLabel(m_context.document, path, true), nullptr});
    lines->setSpacing(2);
    if (setting.type == SettingType::Expression)
        lines->insertWidget(1, adviceLine(m_context, path));
    QWidget* cell = panel(lines);
    cell->setFocusProxy(control);
    m_fold->addSetting(setting.label, path, placeRow(setting.label, cell, explanationOf(setting)));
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
    showOnlyIf(written.path,
               [this, path = written.path] { return hasEffect(WrittenImport(m_context.document.json()), path); });
    return control;
}

void Form::addWhileEffective(const WrittenPart& part) {
    addWhileEffective(*findSetting(fileSettings(), part.path().key()), part);
}

void Form::addWhileEffective(const Setting& object, const WrittenPart& part) {
    addSection(object.label, object.description);
    for (const WrittenSetting& setting : part.all())
        addWhileEffective(setting);
    m_fold->endSection(object.label);
}

QList<QWidget*> Form::addRow(const QString& label, QWidget* widget, const QString& description) {
    m_fold->keepHeading();
    return placeRow(label, widget, description);
}

QList<QWidget*> Form::placeRow(const QString& label, QWidget* widget, const QString& description) {
    // As high as a line edit, so that labels and descriptions stand level with a control's first line.
    const int lineHeight = fontMetrics().height() + 6;
    QLabel* name = plainLabel(withoutMnemonic(label));
    name->setBuddy(widget);
    name->setMinimumHeight(lineHeight);
    name->setToolTip(plainTip(description));
    m_grid->addWidget(name, m_rowCount, 0, Qt::AlignTop);
    m_grid->addWidget(widget, m_rowCount, 1);
    QList<QWidget*> placed{name, widget};
    if (m_descriptions == Descriptions::Beside) {
        QLabel* note = noteLabel(description);
        note->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        note->setContentsMargins(0, 3, 0, 0);
        m_grid->addWidget(note, m_rowCount, 2);
        placed << note;
    }
    ++m_rowCount;
    return placed;
}

QWidget* Form::addSection(const QString& title, const QString& description) {
    auto* note = new ElidedLabel(mutedRole);
    note->setPlain(description);
    QWidget* heading = panel(row({headingLabel(title), note}));
    heading->setContentsMargins(0, m_rowCount > 0 ? gap : 0, 0, 0);
    placeWide(heading);
    m_fold->addHeading(heading);
    return heading;
}

void Form::addWide(QWidget* widget) {
    placeWide(widget);
    m_fold->keepHeading();
}

void Form::placeWide(QWidget* widget) {
    m_grid->addWidget(widget, m_rowCount++, 0, 1, m_descriptions == Descriptions::Beside ? 3 : 2);
}

void Form::setDescription(const QWidget& control, const QString& description) {
    const auto widgetAt = [this](int line, int place) {
        const QLayoutItem* item = m_grid->itemAtPosition(line, place);
        return item != nullptr ? item->widget() : nullptr;
    };
    for (int line = 0; line < m_rowCount; ++line) {
        if (const QWidget* cell = widgetAt(line, 1); cell == nullptr || !cell->isAncestorOf(&control))
            continue;
        widgetAt(line, 0)->setToolTip(plainTip(description));
        if (auto* note = qobject_cast<QLabel*>(widgetAt(line, 2)))
            note->setText(description);
    }
}

void Form::showOnlyIf(const JsonPath& path, std::function<bool()> condition) {
    m_fold->showOnlyIf(path, std::move(condition));
}

void Form::keepControlsNarrow() {
    m_grid->setColumnStretch(1, 1);
}

void Form::clear() {
    m_fold->clear();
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

void scrollToOnceLaidOut(QWidget& control) {
    constexpr int layoutMilliseconds = 50;
    QTimer::singleShot(layoutMilliseconds, &control, [&control] {
        for (QWidget* outer = control.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer))
                area->ensureWidgetVisible(&control);
        }
    });
}

} // namespace studio
