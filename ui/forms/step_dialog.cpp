#include "ui/forms/step_dialog.h"

#include "ui/common/widgets.h"

#include <QDialogButtonBox>
#include <QRadioButton>

namespace studio {
namespace {

QString incrementalNote(const Descriptor& extension) {
    if (extension.kind != ExtensionKind::Manipulator)
        return {};
    return (extension.supportsIncrementals
                ? StepDialog::tr("Rows that have not changed can still be skipped.")
                : StepDialog::tr("It needs the whole file, so every run evaluates every row.")) +
           ' ' +
           (extension.deleteRecordsBypassManipulator ? StepDialog::tr("A delta's remove rows pass it by.")
                                                     : StepDialog::tr("A delta's remove rows go through it."));
}

QStringList variantsOf(const Settings& arguments) {
    QStringList variants;
    for (const Setting& argument : arguments)
        variants << argument.variant;
    variants.removeAll(QString());
    variants.removeDuplicates();
    // The one that needs nothing set comes first.
    std::ranges::stable_partition(variants, [&](const QString& variant) {
        return std::ranges::find(arguments, variant, &Setting::variant)->type != SettingType::Text;
    });
    return variants;
}

// Drops the arguments of the other variants, and starts this one's first text from its example.
QJsonObject withVariant(QJsonObject step, const Settings& arguments, const QString& variant) {
    for (const Setting& argument : arguments) {
        if (!argument.variant.isEmpty() && argument.variant != variant)
            step.remove(argument.key);
    }
    const Setting& first = *std::ranges::find(arguments, variant, &Setting::variant);
    if (first.type == SettingType::Text && !step.contains(first.key))
        step[first.key] = first.example;
    return step;
}

void addArguments(Form& form, Document& document, const Settings& arguments, const JsonPath& step) {
    const QStringList variants = variantsOf(arguments);
    QHash<QString, QRadioButton*> buttons;
    QBoxLayout* choice = row({nullptr});
    for (const QString& variant : variants) {
        QRadioButton* button = buttons[variant] = new QRadioButton(variant);
        choice->insertWidget(choice->count() - 1, button);
        QObject::connect(button, &QRadioButton::clicked, &form, [&document, arguments, step, variant] {
            document.set(step, withVariant(document.at(step).toObject(), arguments, variant));
            emit document.changed();
        });
    }
    QWidget* choices = panel(choice);
    if (variants.isEmpty())
        choices->deleteLater();
    else
        form.addRow(StepDialog::tr("Done by"), choices);
    QString chosen = variants.value(0);
    for (const Setting& argument : arguments) {
        if (!argument.variant.isEmpty() && !textOf(document.at(step / argument.key)).isEmpty())
            chosen = argument.variant;
    }
    if (!variants.isEmpty())
        buttons[chosen]->setChecked(true);
    Settings ordered = arguments;
    std::ranges::stable_partition(ordered, [](const Setting& one) { return one.required || !one.variant.isEmpty(); });
    for (const Setting& argument : ordered) {
        form.add(argument, step);
        if (const QRadioButton* button = buttons.value(argument.variant))
            form.showOnlyIf(step / argument.key, [button] { return button->isChecked(); });
    }
}

// Takes back the list and what adding to it implied. Anything else may have been changed by a worker meanwhile.
std::function<void()> restorer(Document& document, const JsonPath& list, const QJsonObject& before) {
    const JsonPath owner = list.parent();
    const QJsonObject opened = document.at(owner).toObject();
    return [&document, list, owner, before, opened] {
        const QJsonObject earlier = owner.in(before).toObject();
        QJsonValue restored = list.replaced(document.json(), list.in(before));
        for (const QString& key : earlier.keys() + opened.keys()) {
            if (earlier[key] != opened[key])
                restored = (owner / key).replaced(restored, earlier[key]);
        }
        document.set({}, restored);
    };
}

} // namespace

StepDialog::StepDialog(QWidget* parent, const FormContext& context, const Descriptor& extension, const JsonPath& step,
                       const QJsonObject& before)
    : QDialog(parent) {
    setWindowTitle(tr("Define %1").arg(extension.displayName));
    auto* form = new Form(context);
    addArguments(*form, context.document, extension.arguments, step);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, restorer(context.document, step.parent(), before));

    fill(this, column({headingLabel(extension.displayName, 1.2),
                       noteLabel((extension.description + ' ' + incrementalNote(extension)).trimmed()), scrolling(form),
                       faultLabel(context.document, step, false), buttons}));
    constexpr int width = 900;
    resize(width, std::min(680, form->heightForWidth(width - 40) + 170));
    if (auto* first = form->findChild<Control*>())
        first->setFocus();
}

} // namespace studio
