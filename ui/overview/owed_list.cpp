#include "ui/overview/owed_list.h"

#include "core/run/loads.h"
#include "ui/common/banner.h"
#include "ui/common/load_decisions.h"
#include "ui/common/wording.h"

namespace studio {

OwedList::OwedList(Workspace workspace, RunningLoads& runs) : m_workspace(std::move(workspace)), m_runs(runs) {
    fill(this, column({}), 0);
    hide();
}

void OwedList::showOwed(const std::vector<ImportOverview>& imports) {
    // More would push the imports off a small screen.
    constexpr size_t mostShown = 3;
    std::vector<Entry> entries;
    for (const ImportOverview& import : imports) {
        for (const Load& load : import.owedLoads)
            entries.push_back(entryOf(import, load));
        QSet<QString> titles;
        for (const OwedWork& work : import.stuckTasks) {
            if (!titles.contains(work.title))
                entries.push_back(
                    entryOf(work, size_t(std::ranges::count(import.stuckTasks, work.title, &OwedWork::title)) - 1));
            titles << work.title;
        }
    }
    QStringList shown;
    for (const Entry& entry : entries)
        shown << entry.title << entry.detail;
    // A button must not vanish under the pointer each time that the workspace is read.
    if (std::exchange(m_shown, shown) == shown)
        return;
    clearLayout(layout());
    for (const Entry& entry : std::span(entries).first(std::min(entries.size(), mostShown))) {
        auto* banner = new Banner;
        layout()->addWidget(banner);
        banner->say(Tone::Warn, entry.title, entry.detail);
        entry.offerActions(*banner);
    }
    if (entries.size() > mostShown)
        layout()->addWidget(
            noteLabel(tr("%1 more will show here as you settle these.").arg(entries.size() - mostShown)));
    setVisible(!entries.empty());
}

OwedList::Entry OwedList::entryOf(const ImportOverview& import, const Load& load) {
    const bool hasLaterLoads = import.lastApplied > load.started;
    const QString title =
        load.status == LoadStatus::Failed ? tr("%1: load %2 of %3 failed") : tr("%1: load %2 of %3 was never applied");
    return {title.arg(import.name, QString::number(load.id), fileNamesOf(load)),
            whyOwed(load) + (hasLaterLoads ? ' ' + tr("Later loads have been applied since.") : QString()),
            [this, load, hasLaterLoads](Banner& banner) {
                banner.offer(tr("Look"), "document-preview",
                             [this, load] { emit loadWanted(load.importName, load.id); });
                banner.offer(tr("Rerun…"), "view-refresh",
                             [=, this] { askToRerun(this, m_runs, m_workspace, load, hasLaterLoads); });
                banner.offer(tr("Refuse…"), "dialog-cancel",
                             [this, load] { askToRefuse(this, m_runs, m_workspace, load); });
            }};
}

OwedList::Entry OwedList::entryOf(const OwedWork& work, size_t othersWaiting) {
    const OwedTask& task = work.task;
    QStringList facts{tr("Still owed for load %1.").arg(task.load)};
    if (othersWaiting > 0)
        facts << tr("Later loads that wait for the same: %1.").arg(othersWaiting);
    return {task.importName + ": " + work.title, facts.join(' ') + '\n' + task.obstacle, [this, work](Banner& banner) {
                const auto retry = [workspace = m_workspace, task = work.task](const Job& job) {
                    for (const OwedWork& left : retryTasks(workspace, task.importName, job)) {
                        if (left.task.id == task.id)
                            fail(ErrorKind::Environment, {}, left.task.obstacle);
                    }
                };
                banner.offer(tr("Try again"), "view-refresh",
                             [this, retry] { start(tr("It still cannot be done."), retry); });
                if (!work.canBeGivenUp)
                    return;
                banner.offer(tr("Give up…"), "dialog-cancel", [this, work] {
                    confirm(this, tr("Give this up for load %1?").arg(work.task.load),
                            tr("%1. It will not be tried again.").arg(work.title), tr("Give up"),
                            [this, id = work.task.id] {
                                start(tr("It was not given up."),
                                      [workspace = m_workspace, id](const Job& job) { giveUp(workspace, id, job); });
                            });
                });
            }};
}

void OwedList::start(const QString& failure, std::function<void(const Job&)> work) {
    m_work.remove_if([](const Background& earlier) { return !earlier.isBusy(); });
    m_work.emplace_back().start(std::move(work), [this, failure](const Result<void>& done) {
        emit changed();
        if (!done)
            showError(this, failure, done.error());
    });
}

} // namespace studio
