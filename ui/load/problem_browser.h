// A load's bad or warn rows: grouped by cause, searched and sorted, with the cure for the chosen one.
#pragma once

#include "core/history/problems.h"
#include "ui/common/row_grid.h"
#include "ui/load/shown_load.h"

#include <QTimer>

class QComboBox;
class QCheckBox;
class QLineEdit;
class QPushButton;

namespace studio {

class RunningLoads;
class CureBar;

class ProblemBrowser : public QWidget {
    Q_OBJECT

public:
    ProblemBrowser(ProblemKind kind, RunningLoads& runs);

    void showLoad(const ShownLoad& shown);

signals:
    void lineActivated(qint64 line);
    void keyHistoryWanted(const QString& key);

private:
    void showRows();
    void findMended();
    void listGroups(const std::vector<ProblemGroup>& groups);
    RowFilters filters() const;
    void arrangeColumns();
    std::optional<FoundRows> chosenRows() const;
    void editRows();
    void acceptRows();
    void sendRows();

    RunningLoads& m_runs;
    ProblemKind m_kind;
    ShownLoad m_shown;
    std::vector<ProblemGroup> m_allGroups;
    std::optional<ProblemGroup> m_group;
    std::shared_ptr<const MendedRows> m_mended; // null if there are none

    QTimer m_typing;
    RowTable* m_groups = new RowTable(tr("Causes"));
    QComboBox* m_age;
    QLineEdit* m_condition;
    QCheckBox* m_showsMended;
    QPushButton* m_send;
    QWidget* m_filters;
    RowGrid* m_grid;
    CureBar* m_cures;
    Background m_grouping;
    Background m_findingMended;
    Background m_fetchingEdited;
};

} // namespace studio
