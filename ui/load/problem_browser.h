// A load's bad or warn rows: grouped by cause, searched and sorted, with the cure for the chosen one.
#pragma once

#include "core/history/problems.h"
#include "ui/common/export_button.h"
#include "ui/common/row_table.h"
#include "ui/load/shown_load.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;

namespace studio {

class RunningLoads;
class CureBar;

class ProblemBrowser : public QWidget {
    Q_OBJECT

public:
    ProblemBrowser(ProblemKind kind, RunningLoads& runs);

    void showLoad(const ShownLoad& shown);
    RowTable& table() const { return *m_table; }

signals:
    void lineActivated(qint64 line);

private:
    void listGroups(const std::vector<ProblemGroup>& groups);
    void sortBy(int column, Qt::SortOrder order);
    void find();
    void showRows();
    void arrangeColumns();
    void editRows();

    RunningLoads& m_runs;
    ShownLoad m_shown;
    ProblemQuery m_query;
    std::vector<ProblemGroup> m_allGroups;
    std::shared_ptr<const std::vector<qint64>> m_ids;

    RowTable* m_groups = new RowTable(tr("Causes"));
    RowTable* m_table;
    QLineEdit* m_search;
    QLineEdit* m_condition;
    QComboBox* m_age;
    QWidget* m_filters;
    ExportButton* m_export = new ExportButton;
    CureBar* m_cures;
    QTimer m_typing;
    Background m_grouping;
    Background m_finding;
    Background m_fetchingEdited;
};

} // namespace studio
