// Every import with its last outcome and its next run, and what needs a person.
#pragma once

#include "core/schedule/overview.h"
#include "ui/common/row_table.h"

namespace studio {

class Banner;
class NeedList;
class SeatTable;

class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(NeedList* needs, bool isOfTeam);
    void showOverview(const Result<Overview>& overview);
    // While the store is away, nobody knows which of them are alive.
    void forgetRunners();

signals:
    void importChosen(const QString& name);
    void newImportWanted();
    void serverImportWanted();

private:
    QWidget* welcome();
    void describeRunner(const Overview& overview);

    QWidget* m_welcome;
    QWidget* m_content;
    Banner* m_summary;
    NeedList* m_needs;
    Banner* m_runner;
    SeatTable* m_seats = nullptr; // only a team has any
    RowTable* m_table = new RowTable(tr("Imports at a glance"));
};

} // namespace studio
