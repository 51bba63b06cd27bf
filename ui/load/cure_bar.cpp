#include "ui/load/cure_bar.h"

#include "core/triage/follow_up.h"
#include "ui/common/rights.h"
#include "ui/common/running_loads.h"
#include "ui/common/wording.h"

namespace studio {

void offerCure(Banner& banner, RunningLoads& runs, const ShownLoad& shown, const Cure& cure) {
    const auto apply = [&runs, workspace = shown.workspace, load = shown.load, cure](const QString& answer) {
        runs.start(load.importName, CureBar::tr("The cure did not work."),
                   [=](const Job& job) { return loadWithCure(workspace, load, cure, answer, job); });
    };
    QPushButton* button = banner.offer(withoutMnemonic(cure.label), "tools-wizard", [&banner, cure, apply] {
        cure.question.isEmpty() ? apply({}) : askText(&banner, CureBar::tr("Add to lookup"), cure.question, {}, apply);
    });
    restrictTo(Role::Editor, button)
        ->setToolTip(
            plainTip(cure.needsApproval
                         ? CureBar::tr("Saves this in the definition, and stages the rows again for your approval.")
                         : CureBar::tr("Saves this in the definition, and runs the load's files again.")));
}

void CureBar::showProblem(const ShownLoad& shown, ProblemKind kind, const Problem* problem) {
    const QString identity =
        problem == nullptr ? QString() : QString("%1 %2 ").arg(shown.load.id).arg(problem->rowNumber) + problem->reason;
    if (std::exchange(m_shownProblem, identity) == identity)
        return;
    m_finding.abandon();
    if (problem == nullptr)
        return hide();
    const QString place = problem->key.isEmpty() ? tr("Line %1").arg(localLine(problem->line, shown.file().pieces))
                                                 : tr("Line %1, key %2")
                                                       .arg(localLine(problem->line, shown.file().pieces),
                                                            problem->key.join(", ").left(80));
    say(kind == ProblemKind::Bad ? Tone::Bad : Tone::Warn, place, problem->reason);
    offer(tr("Show in file"), "document-preview", [this] { emit lineWanted(); });
    if (kind == ProblemKind::Warn)
        return;
    if (canLoadSomeRows(shown.load))
        restrictTo(Role::Operator, offer(tr("Edit…"), "document-edit", [this] { emit editWanted(); }));
    if (failsAChangeTest(*problem, shown.plan()))
        restrictTo(Role::Operator, offer(tr("Accept the change"), "dialog-ok-apply", [this] { emit acceptWanted(); }))
            ->setToolTip(plainTip(tr("Runs the load's files again, without the change tests for the selected rows.")));
    m_finding.start([workspace = shown.workspace, load = shown.load,
                     problem = *problem](const Job&) { return curesFor(workspace, load, problem); },
                    [this, shown](const Result<std::vector<Cure>>& cures) {
                        for (const Cure& cure : cures.value_or(std::vector<Cure>()))
                            offerCure(*this, m_runs, shown, cure);
                    });
}

} // namespace studio
