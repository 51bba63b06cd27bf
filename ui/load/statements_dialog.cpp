#include "ui/load/statements_dialog.h"

#include "core/base/error.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace studio {

QString scriptOf(const QStringList& statements) {
    return statements.isEmpty() ? QString() : statements.join(";\n\n") + ';';
}

QPlainTextEdit* statementsBox(const QStringList& statements) {
    auto* box = new QPlainTextEdit(scriptOf(statements));
    box->setAccessibleName(Text::tr("SQL"));
    box->setReadOnly(true);
    box->setTabChangesFocus(true);
    box->setFont(codeFont());
    return box;
}

void showStatements(QWidget* parent, const QString& title, const QStringList& statements) {
    auto* dialog = new QDialog(parent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    dialog->setWindowTitle(title);
    fill(dialog, column({statementsBox(statements), buttons}));
    dialog->resize(700, 360);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    openDialog(dialog);
}

} // namespace studio
