#include "ui/forms/entry_controls.h"

#include "core/base/json.h"
#include "core/run/registry.h"
#include "ui/common/widgets.h"
#include "ui/forms/advice_line.h"
#include "ui/forms/step_dialog.h"

#include <QApplication>
#include <QMenu>

namespace studio {
namespace {

// What is half typed is not yet wrong.
QWidget* quietWhileTyping(QWidget* fault, const QString& entry) {
    const auto follow = [fault, entry](const QWidget*, const QWidget* focused) {
        const bool isTyping =
            focused != nullptr && focused->parent() != nullptr && focused->parent()->objectName().startsWith(entry);
        fault->setForegroundRole(isTyping ? mutedRole : faultRole);
    };
    QObject::connect(qApp, &QApplication::focusChanged, fault, follow);
    return fault;
}

class OrderedListControl : public Control {
    Q_DECLARE_TR_FUNCTIONS(OrderedListControl)

protected:
    OrderedListControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : Control(context, setting, path) {
        m_lines->setSpacing(gap / 2);
        setEditor(m_add, column({m_lines, m_add}));
        m_add->setAccessibleName(tr("Add to %1").arg(setting.label));
    }

    void rebuild(int count, const std::function<void(QBoxLayout& line, int index)>& fillLine) {
        clearLayout(m_lines);
        Document& document = m_context.document;
        for (int index = 0; index < count; ++index) {
            QBoxLayout* line = row({});
            fillLine(*line, index);
            QToolButton* up = iconButton(tr("Move up"), "go-up",
                                         [this, index] { m_context.document.move(m_path, index, index - 1); });
            up->setEnabled(index > 0);
            line->addWidget(up);
            line->addWidget(
                iconButton(tr("Remove"), "edit-delete", [this, index] { m_context.document.remove(m_path, index); }));
            m_lines->addLayout(line);
            for (const Setting& child : m_setting.children) {
                if (child.type == SettingType::Expression)
                    m_lines->addWidget(adviceLine(m_context, m_path / index / child.key));
            }
            m_lines->addWidget(quietWhileTyping(faultLabel(document, m_path / index, true), (m_path / index).place()));
        }
    }

    QBoxLayout* m_lines = column({});
    QPushButton* m_add = pushButton(tr("Add"), "list-add", {});
};

class EntriesControl : public OrderedListControl {
public:
    EntriesControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : OrderedListControl(context, setting, path) {
        connect(m_add, &QPushButton::clicked, this, [this] {
            m_context.document.append(m_path, QJsonObject());
            m_lastEntry->setFocus();
        });
    }

private:
    // The controls of a line follow the document by themselves.
    void present(const QJsonValue& value) override {
        const int count = int(value.toArray().size());
        if (std::exchange(m_count, count) == count)
            return;
        rebuild(count, [this](QBoxLayout& line, int index) {
            for (const Setting& child : m_setting.children) {
                Control* control = makeControl(m_context, child, m_path / index / child.key);
                QLabel* label = plainLabel(child.label);
                label->setBuddy(control);
                line.addWidget(label);
                line.addWidget(control, child.type == SettingType::Integer ? 0 : 1);
                if (&child == &m_setting.children.front())
                    m_lastEntry = control;
            }
        });
    }

    int m_count = -1;
    Control* m_lastEntry = nullptr;
};

class StepsControl : public OrderedListControl {
    Q_DECLARE_TR_FUNCTIONS(StepsControl)

public:
    StepsControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : OrderedListControl(context, setting, path) {
        auto* menu = new QMenu(m_add);
        menu->setToolTipsVisible(true);
        for (const Descriptor& extension : m_extensions) {
            if (extension.kind == setting.stepKind)
                menu->addAction(extension.displayName, this, [this, &extension] { add(extension); })
                    ->setToolTip(plainTip(extension.description));
        }
        m_add->setMenu(menu);
    }

private:
    void add(const Descriptor& extension) {
        const QJsonObject before = m_context.document.json();
        const int index = m_context.document.append(m_path, QJsonObject{{"type", extension.id}});
        openDialog(new StepDialog(this, m_context, extension, m_path / index, before));
    }

    static QString argumentsOf(const QJsonObject& step, const Descriptor& extension) {
        QStringList parts;
        for (const Setting& argument : extension.arguments) {
            const QJsonValue value = step[argument.key];
            if (!value.isUndefined())
                parts << argument.label + ": " + (value.isArray() ? textsOf(value).join(", ") : textOf(value));
        }
        return parts.join(" · ");
    }

    void present(const QJsonValue& value) override {
        rebuild(int(value.toArray().size()), [&](QBoxLayout& line, int index) {
            const QJsonObject step = value[index].toObject();
            const Descriptor* extension = findDescriptor(m_extensions, m_setting.stepKind, step["type"].toString());
            auto* arguments = new ElidedLabel(mutedRole);
            line.addWidget(plainLabel(extension != nullptr ? extension->displayName : step["type"].toString()));
            line.addWidget(arguments);
            if (extension == nullptr)
                return;
            arguments->setPlain(argumentsOf(step, *extension));
            line.addWidget(pushButton(tr("Define…"), "configure", [this, extension, index] {
                openDialog(new StepDialog(this, m_context, *extension, m_path / index, m_context.document.json()));
            }));
        });
    }

    const Descriptors m_extensions = extensions();
};

} // namespace

Control* entriesControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new EntriesControl(context, setting, path);
}

Control* stepsControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new StepsControl(context, setting, path);
}

} // namespace studio
