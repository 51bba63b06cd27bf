#include "ui/forms/scalar_controls.h"

#include "ui/common/widgets.h"
#include "ui/forms/choice_labels.h"
#include "ui/forms/suggesting_edit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QWheelEvent>

namespace studio {
namespace {

class LineControl : public Control {
    Q_DECLARE_TR_FUNCTIONS(LineControl)

public:
    LineControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : Control(context, setting, path), m_edit(new SuggestingEdit([this] { return m_context.suggest(m_setting); },
                                                                     setting.type == SettingType::Expression)) {
        m_edit->setPlaceholderText(m_setting.fallback.isString() ? m_edit->labelOf(placeholder()) : placeholder());
        QBoxLayout* layout = row({m_edit});
        if (setting.type == SettingType::Path)
            layout->addWidget(iconButton(tr("Browse…"), "document-open", [this] { browse(); }));
        if (setting.nullable) {
            m_switch = new QCheckBox(tr("On"));
            m_switch->setAccessibleName(tr("%1: on").arg(setting.label));
            layout->insertWidget(0, m_switch);
            connect(m_switch, &QCheckBox::clicked, this, [this](bool isOn) {
                m_edit->setEnabled(isOn);
                commit(isOn ? typed() : QJsonValue());
            });
        }
        if (isNumeric()) {
            m_edit->setMaximumWidth(120);
            layout->addStretch();
        }
        setEditor(m_edit, layout);
        connect(&context.document, &Document::suggestionsChanged, m_edit, &SuggestingEdit::updateArrow);
        connect(m_edit, &SuggestingEdit::edited, this, [this] { commit(typed(), Document::Edit::Typing); });
    }

private:
    bool isNumeric() const { return m_setting.type == SettingType::Integer || m_setting.type == SettingType::Number; }

    void present(const QJsonValue& value) override {
        m_edit->setText(value.isString() ? m_edit->labelOf(value.toString()) : textOf(value));
        m_edit->setCursorPosition(0);
        if (m_switch != nullptr) {
            m_switch->setChecked(!value.isNull());
            m_edit->setEnabled(!value.isNull());
        }
    }

    // What is no number stays text, so that validation can quote it.
    QJsonValue typed() const {
        if (m_edit->text().isEmpty())
            return QJsonValue::Undefined;
        bool isNumber = false;
        const double number = m_edit->text().replace(QLocale().decimalPoint(), ".").toDouble(&isNumber);
        return isNumeric() && isNumber && std::isfinite(number) ? QJsonValue(number) : m_edit->value();
    }

    void browse() {
        const bool wantsFolder = m_setting.key == "folder" || m_setting.key.endsWith("Directory");
        (wantsFolder ? chooseFolder
                     : chooseFile)(this, m_setting.label, m_context.baseFolder, [this](const QString& path) {
            const QString relative = QDir(m_context.baseFolder).relativeFilePath(path);
            m_context.document.set(m_path,
                                   m_context.baseFolder.isEmpty() || relative.startsWith("..") ? path : relative);
        });
    }

    SuggestingEdit* m_edit;
    QCheckBox* m_switch = nullptr;
};

class SqlControl : public Control {
public:
    SqlControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : Control(context, setting, path) {
        m_edit->setFont(codeFont());
        m_edit->setTabChangesFocus(true);
        m_edit->setPlaceholderText(placeholder());
        setEditor(m_edit);
        connect(m_edit, &QPlainTextEdit::textChanged, this, [this] {
            const QString sql = m_edit->toPlainText();
            fitHeight();
            commit(sql.isEmpty() ? QJsonValue(QJsonValue::Undefined) : sql, Document::Edit::Typing);
        });
    }

private:
    void present(const QJsonValue& value) override {
        const QSignalBlocker blocker(m_edit);
        m_edit->setPlainText(value.toString());
        fitHeight();
    }

    void fitHeight() {
        const int lines = std::clamp(m_edit->blockCount() + int(m_edit->toPlainText().size() / 50), 2, 8);
        m_edit->setFixedHeight(lines * m_edit->fontMetrics().lineSpacing() + 2 * gap);
    }

    QPlainTextEdit* m_edit = new QPlainTextEdit;
};

class CheckControl : public Control {
public:
    CheckControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : Control(context, setting, path) {
        setEditor(m_box);
        connect(m_box, &QCheckBox::clicked, this,
                [this](bool isOn) { commit(m_setting.fallback == isOn ? QJsonValue(QJsonValue::Undefined) : isOn); });
    }

private:
    void present(const QJsonValue& value) override { m_box->setChecked(value.toBool(m_setting.fallback.toBool())); }

    QCheckBox* m_box = new QCheckBox;
};

// Scrolling a page must not change a setting that passes under the pointer.
class SteadyComboBox : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceControl : public Control {
    Q_DECLARE_TR_FUNCTIONS(ChoiceControl)

public:
    ChoiceControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : Control(context, setting, path) {
        if (!setting.required && setting.fallback.isUndefined())
            m_box->addItem(tr("Not set"));
        for (const QString& choice : setting.choices)
            m_box->addItem(choiceLabel(setting.key, choice), choice);
        m_box->setFocusPolicy(Qt::StrongFocus);
        setEditor(m_box);
        connect(m_box, &QComboBox::activated, this, [this] {
            const QString choice = m_box->currentData().toString();
            const bool isImplied = choice.isEmpty() || (m_setting.fallback == choice && !m_setting.required);
            commit(isImplied ? QJsonValue(QJsonValue::Undefined) : choice);
        });
    }

private:
    void present(const QJsonValue& value) override {
        const QString choice = value.toString(m_setting.fallback.toString());
        m_box->setCurrentIndex(choice.isEmpty() && !m_setting.required ? 0 : m_box->findData(choice));
    }

    QComboBox* m_box = new SteadyComboBox;
};

} // namespace

Control* lineControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new LineControl(context, setting, path);
}

Control* sqlControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new SqlControl(context, setting, path);
}

Control* checkControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new CheckControl(context, setting, path);
}

Control* choiceControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new ChoiceControl(context, setting, path);
}

} // namespace studio
