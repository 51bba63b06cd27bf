// SQL for a person to read.
#pragma once

#include <QPlainTextEdit>
#include <QStringList>

namespace studio {

// A read-only box for statements.
QPlainTextEdit* statementsBox(const QStringList& statements = {});
QString scriptOf(const QStringList& statements);
void showStatements(QWidget* parent, const QString& title, const QStringList& statements);

} // namespace studio
