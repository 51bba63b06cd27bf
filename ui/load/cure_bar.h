// Why the chosen row was rejected or warned of, and what can be done about it.
#pragma once

#include "core/triage/cures.h"
#include "ui/common/background.h"
#include "ui/common/banner.h"
#include "ui/load/shown_load.h"

namespace studio {

class RunningLoads;

// Adds a button that asks the cure's question, saves its edit and runs the load's files again.
void offerCure(Banner& banner, RunningLoads& runs, const ShownLoad& shown, const Cure& cure);

class CureBar : public Banner {
    Q_OBJECT

public:
    explicit CureBar(RunningLoads& runs) : m_runs(runs) {}

    // Without a problem, it hides.
    void showProblem(const ShownLoad& shown, ProblemKind kind, const Problem* problem);

signals:
    void lineWanted();
    void editWanted();
    void acceptWanted();

private:
    RunningLoads& m_runs;
    QString m_shownProblem;
    Background m_finding;
};

} // namespace studio
