#include "ui/forms/control.h"

#include "ui/common/widgets.h"
#include "ui/forms/entry_controls.h"
#include "ui/forms/list_controls.h"
#include "ui/forms/scalar_controls.h"

namespace studio {
namespace {

Control* controlOfType(const FormContext& context, const Setting& setting, const JsonPath& path) {
    switch (setting.type) {
    case SettingType::Text:
    case SettingType::Path:
    case SettingType::Scalar:
    case SettingType::Integer:
    case SettingType::Number:
    case SettingType::Expression: return lineControl(context, setting, path);
    case SettingType::Sql: return sqlControl(context, setting, path);
    case SettingType::Boolean: return checkControl(context, setting, path);
    case SettingType::Choice: return choiceControl(context, setting, path);
    case SettingType::TextList:
        return setting.choices.isEmpty() ? tableControl(context, setting, path) : setControl(context, setting, path);
    case SettingType::TextOrList:
    case SettingType::Header:
    case SettingType::ScalarList:
    case SettingType::ScalarMap: return tableControl(context, setting, path);
    case SettingType::ObjectList: return entriesControl(context, setting, path);
    case SettingType::Steps: return stepsControl(context, setting, path);
    case SettingType::Object:
    case SettingType::Format: break;
    }
    qFatal("An object has a form of its own, not a control");
}

} // namespace

Control::Control(const FormContext& context, Setting setting, JsonPath path)
    : m_context(context), m_setting(std::move(setting)), m_path(std::move(path)) {
    setObjectName(m_path.place());
    setAccessibleName(m_setting.label);
    connect(&m_context.document, &Document::changed, this, &Control::refresh);
}

void Control::refresh() {
    const QJsonValue value = m_context.document.at(m_path);
    if (std::exchange(m_presented, value) != value)
        present(value);
}

void Control::commit(const QJsonValue& value, Document::Edit edit) {
    m_presented = value;
    m_context.document.set(m_path, value, edit);
}

void Control::setEditor(QWidget* editor, QLayout* layout) {
    fill(this, layout != nullptr ? layout : row({editor}), 0);
    setFocusProxy(editor);
    editor->setAccessibleName(m_setting.label);
    editor->setAccessibleDescription(m_setting.description);
    editor->setToolTip(plainTip(m_setting.description));
}

QString Control::placeholder() const {
    if (const QString fallback = textOf(m_setting.fallback); !fallback.isEmpty())
        return fallback;
    return m_setting.example.isEmpty() ? QString() : tr("e.g. %1").arg(m_setting.example);
}

Control* makeControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    Control* control = controlOfType(context, setting, path);
    control->refresh();
    return control;
}

QWidget* faultLabel(Document& document, const JsonPath& path, bool orInside) {
    QLabel* label = plainLabel({}, faultRole);
    label->setWordWrap(true);
    label->hide();
    const auto update = [label, &document, path, orInside] {
        label->setText(document.faultAt(path, orInside));
        label->setVisible(!label->text().isEmpty());
    };
    QObject::connect(&document, &Document::faultChanged, label, update);
    // Until it is in a layout, showing it would make it a window.
    QMetaObject::invokeMethod(label, update, Qt::QueuedConnection);
    return label;
}

QString textOf(const QJsonValue& scalar) {
    return scalar.isNull() || scalar.isUndefined() ? QString() : scalar.toVariant().toString();
}

} // namespace studio
