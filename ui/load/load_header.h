// What became of a load, and the decisions that it allows: apply, refuse, undo, run again.
#pragma once

#include "ui/common/background.h"
#include "ui/common/banner.h"
#include "ui/load/shown_load.h"

namespace studio {

class RunningLoads;

class LoadHeader : public QWidget {
    Q_OBJECT

public:
    explicit LoadHeader(RunningLoads& runs);

    void showLoad(const ShownLoad& shown);
    void setNeighbours(bool hasOlder, bool hasNewer);
    // The other seat that has the import's database file, if there is one.
    void setKeeper(const QString& seat);

signals:
    void stepWanted(int towardsNewer);
    void defineWanted(const QString& setting);
    void versionWanted(int number);

private:
    void explain();
    void offerDecisions();
    void offerToRefuse();
    void offerFailureCures();
    void offerTableCure();
    void tellWhatItCreates();
    void askToUndo();
    void undo(const Load& load, bool mayCascade);
    void updateButtons();

    RunningLoads& m_runs;
    ShownLoad m_shown;
    QString m_keeper;
    QToolButton* m_older;
    QToolButton* m_newer;
    QLabel* m_icon = new QLabel;
    QLabel* m_title = headingLabel();
    ElidedLabel* m_facts = new ElidedLabel(mutedRole);
    QPushButton* m_version;
    QPushButton* m_rerun;
    QPushButton* m_undo;
    Banner* m_banner = new Banner;
    Banner* m_creates = new Banner;
    Background m_findingCures;
    Background m_findingTableCure;
};

} // namespace studio
