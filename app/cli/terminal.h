// Output for a person: tables, messages and a progress bar.
#pragma once

#include "core/base/job.h"

#include <QStringList>

namespace studio::cli {

// A terminal would obey the control characters in a file's text.
QString withoutControls(QString text);
// To standard output. Fails if it cannot be written.
void print(std::string_view bytes);
void printLine(const QString& text);
// To standard error.
void printMessage(const QString& text);

// Draws on standard error, if that is a terminal. Any other output wipes it first.
void showProgress(const Progress& progress);
void clearProgress();

// Cells are cut to a readable width.
class TextTable {
public:
    explicit TextTable(const QStringList& headers) { addRow(headers); }
    void addRow(QStringList cells);
    QString text() const;

private:
    QList<QStringList> m_rows;
};

} // namespace studio::cli
