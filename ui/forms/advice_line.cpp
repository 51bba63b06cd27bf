#include "ui/forms/advice_line.h"

#include "ui/common/widgets.h"

namespace studio {

QWidget* adviceLine(const FormContext& context, const JsonPath& expression) {
    const auto advice = [context, expression] { return context.advise(context.document.at(expression).toString()); };
    QLabel* text = plainLabel();
    text->setWordWrap(true);
    QPushButton* correct = pushButton({}, "tools-wizard", [&document = context.document, expression, advice] {
        if (const auto found = advice())
            document.set(expression, found->corrected);
    });
    QBoxLayout* layout = row({text, correct});
    layout->setStretch(0, 1);
    QWidget* line = panel(layout);
    line->hide();

    const auto update = [line, text, correct, advice] {
        const auto found = advice();
        if (found) {
            text->setText(found->text);
            correct->setText(withoutMnemonic(Text::tr("Use %1").arg(found->right)));
        }
        line->setVisible(found.has_value());
    };
    QObject::connect(&context.document, &Document::changed, line, update);
    QObject::connect(&context.document, &Document::suggestionsChanged, line, update);
    // Until it is in a layout, showing it would make it a window.
    QMetaObject::invokeMethod(line, update, Qt::QueuedConnection);
    return line;
}

} // namespace studio
