// Lets a person correct the cells of bad rows, and load just those rows.
#pragma once

#include "core/history/problems.h"
#include "ui/load/shown_load.h"

#include <QDialog>

class QTableWidget;
class QTableWidgetItem;

namespace studio {

class RunningLoads;

class MendDialog : public QDialog {
    Q_OBJECT

public:
    MendDialog(QWidget* parent, RunningLoads& runs, const ShownLoad& shown, const std::vector<Problem>& problems);

private:
    void markIfUnchanged(QTableWidgetItem* cell);
    void addProblem(const Problem& problem, const ShownLoad& shown);
    // Fails if a row still has more fields than the header.
    std::vector<Problem> editedRows(qsizetype headerCount) const;

    std::vector<Problem> m_rows;
    QTableWidget* m_table;
};

} // namespace studio
