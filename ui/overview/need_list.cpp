#include "ui/overview/need_list.h"

#include "core/run/loads.h"
#include "core/store/missing_permissions.h"
#include "ui/common/allowing.h"
#include "ui/common/load_decisions.h"
#include "ui/common/rights.h"
#include "ui/common/widgets.h"
#include "ui/common/window_words.h"
#include "ui/common/wording.h"
#include "ui/overview/import_state.h"

namespace studio {

NeedList::NeedList(Workspace workspace, RunningLoads& runs) : m_workspace(std::move(workspace)), m_runs(runs) {
    setAccessibleName(tr("What needs you"));
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setBackgroundRole(QPalette::Base);
    setWidget(panel(column({})));
    widget()->layout()->setSpacing(0);
    hide();
}

QSize NeedList::sizeHint() const {
    return {0, m_height + (2 * frameWidth())};
}

void NeedList::showNeeds(const Overview& overview) {
    // More would push the imports off a small screen, so the rest scroll.
    constexpr int mostInSight = 7;
    std::vector<Need> needs;
    // It comes before the notices that are owed for lack of it.
    if (!overview.missingForNotices.isEmpty())
        needs.push_back(needOfPermissions(tr("Notices"), overview.missingForNotices));
    for (const ImportOverview& import : overview.imports)
        addNeedsOf(import, needs);
    std::ranges::stable_sort(needs, std::greater(), &Need::tone);
    QStringList shown{palette().color(QPalette::Window).name()};
    int nameWidth = 0;
    for (const Need& need : needs) {
        shown << need.importName << need.text << QString::number(need.subject);
        nameWidth = std::max(nameWidth, QFontMetrics(boldFont()).horizontalAdvance(need.importName) + gap);
    }
    // A button must not vanish under the pointer each time that the workspace is read.
    if (std::exchange(m_shown, shown) == shown)
        return;
    clearLayout(widget()->layout());
    m_height = 0;
    for (int index = 0; const Need& need : needs) {
        QWidget* line = lineFor(need, nameWidth);
        widget()->layout()->addWidget(line);
        m_height += index++ < mostInSight ? line->minimumHeight() : 0;
    }
    updateGeometry();
    setVisible(!needs.empty());
}

QWidget* NeedList::lineFor(const Need& need, int nameWidth) {
    auto* mark = new QLabel;
    mark->setPixmap(iconOf(need.tone).pixmap(16));
    QLabel* name = headingLabel(need.importName);
    name->setFixedWidth(nameWidth);
    auto* text = new ElidedLabel;
    const QString sentence = inWindowWords(withoutGuardSettings(need.text)).simplified();
    text->setPlain(sentence);
    QBoxLayout* parts = row({mark, name, text});
    parts->setStretchFactor(text, 1);
    for (const Action& action : need.actions) {
        QPushButton* button = restrictTo(action.role, pushButton(action.text, action.icon, action.work));
        button->setAccessibleDescription(need.importName + ": " + sentence);
        parts->addWidget(button);
    }
    QWidget* line = panel(parts);
    parts->setContentsMargins(gap, gap * 3 / 4, gap, gap * 3 / 4);
    line->setFixedHeight(line->sizeHint().height());
    return line;
}

void NeedList::addNeedsOf(const ImportOverview& import, std::vector<Need>& needs) {
    const QString name = import.name;
    const auto defineAt = [&](const QString& place) {
        return Action{tr("Define…"), "configure", [=, this] { emit defineWanted(name, place); }};
    };
    if (import.error)
        needs.push_back({name, Tone::Bad, tr("Invalid: %1").arg(import.error->cause), {defineAt(import.error->place)}});
    if (!import.missing.isEmpty())
        needs.push_back(needOfPermissions(name, import.missing));
    for (const Load& load : import.waitingLoads)
        needs.push_back({name,
                         Tone::Warn,
                         labelOf(load.status) + ": " + whyItWaits(load),
                         {look(name, load.id), refuse(load)},
                         load.id});
    if (const auto& latest = import.latestLoad;
        latest && !latest->isWaiting() && !latest->isOwed() &&
        (toneOf(*latest) == Tone::Bad ||
         (toneOf(*latest) == Tone::Warn && !latest->reason.isEmpty() && import.stuckTasks.empty())))
        needs.push_back({name, toneOf(*latest), labelOf(latest->status) + ": " + latest->reason,
                         import.hasServer && latest->sources.empty() ? std::vector{look(name, latest->id), fetch(name)}
                                                                     : std::vector{look(name, latest->id)},
                         latest->id});
    for (const Load& load : import.owedLoads)
        needs.push_back(needOfOwed(import, load));
    for (const Load& load : import.unreadLoads)
        needs.push_back({name, Tone::Warn, whyItLooksWrong(load), {look(name, load.id)}, load.id});
    QSet<QString> titles;
    for (const OwedWork& work : import.stuckTasks) {
        if (!titles.contains(work.title))
            needs.push_back(
                needOfTask(work, size_t(std::ranges::count(import.stuckTasks, work.title, &OwedWork::title)) - 1));
        titles << work.title;
    }
    if (!import.leftFiles.isEmpty())
        needs.push_back({name, Tone::Warn, import.leftFiles, {defineAt("files[0].pattern")}});
    if (import.isLate) {
        const QString late = tr("Late: %1").arg(whyItIsLate(import));
        if (import.keeper.isEmpty())
            needs.push_back({name, Tone::Warn, late, {fetch(name)}});
        else
            needs.push_back(
                {name, Tone::Warn, late + ' ' + tr("Only the seat %1 has its database file.").arg(import.keeper)});
    }
    if (const OpenBadRows bad = import.badRows; bad.count > 0)
        needs.push_back({name,
                         bad.newCount > 0 ? Tone::Warn : Tone::Muted,
                         describeOpenBadRows(bad),
                         {{tr("Look"), "document-preview", [=, this] { emit badRowsWanted(name, bad.load); }}},
                         bad.load});
}

NeedList::Need NeedList::needOfPermissions(const QString& name, const Permissions& missing) {
    const auto ask = [this, missing] { askToAllow(this, m_workspace, missing, [this] { emit changed(); }); };
    return {name, Tone::Warn, errorOfMissing(missing).message(), {{tr("Allow…"), "object-unlocked", ask}}};
}

NeedList::Action NeedList::look(const QString& importName, qint64 load) {
    return {tr("Look"), "document-preview", [=, this] { emit loadWanted(importName, load); }};
}

NeedList::Action NeedList::refuse(const Load& load) {
    return {load.isOwed() ? tr("Refuse…") : tr("Refuse"), "dialog-cancel",
            [this, load] { askToRefuse(this, m_runs, m_workspace, load); }, Role::Operator};
}

NeedList::Action NeedList::fetch(const QString& importName) {
    return {tr("Fetch now"), "view-refresh",
            [this, importName] {
                m_runs.start(importName, tr("The import did not run."),
                             [workspace = m_workspace, importName](const Job& job) {
                                 return runImport(workspace, {.importName = importName}, job);
                             });
            },
            Role::Operator};
}

NeedList::Need NeedList::needOfOwed(const ImportOverview& import, const Load& load) {
    const bool hasLaterLoads = import.lastApplied > load.started;
    const QString title =
        load.status == LoadStatus::Failed ? tr("Load %1 of %2 failed.") : tr("Load %1 of %2 was never applied.");
    QStringList facts{title.arg(QString::number(load.id), fileNamesOf(load)), whyOwed(load)};
    if (hasLaterLoads)
        facts << tr("Later loads have been applied since.");
    const Action rerun{tr("Rerun…"), "view-refresh",
                       [=, this] { askToRerun(this, m_runs, m_workspace, load, hasLaterLoads); }, Role::Operator};
    return {import.name,
            load.status == LoadStatus::Failed ? Tone::Bad : Tone::Warn,
            facts.join(' '),
            {look(import.name, load.id), rerun, refuse(load)},
            load.id};
}

NeedList::Need NeedList::needOfTask(const OwedWork& work, size_t othersWaiting) {
    const OwedTask& task = work.task;
    QStringList facts{tr("Still to do for load %2: %1.").arg(work.title, QString::number(task.load)), task.obstacle};
    if (othersWaiting > 0)
        facts << tr("Later loads that wait for the same: %1.").arg(othersWaiting);
    const auto retry = [workspace = m_workspace, task](const Job& job) {
        for (const OwedWork& left : retryTasks(workspace, task.importName, job)) {
            if (left.task.id == task.id)
                fail(ErrorKind::Environment, {}, left.task.obstacle);
        }
    };
    const auto drop = [workspace = m_workspace, id = task.id](const Job& job) { giveUp(workspace, id, job); };
    Need need{task.importName,
              Tone::Warn,
              facts.join(' '),
              {{tr("Try again"), "view-refresh", [this, retry] { start(tr("It still cannot be done."), retry); },
                Role::Operator}},
              task.id};
    if (work.canBeGivenUp)
        need.actions.push_back({tr("Give up…"), "dialog-cancel",
                                [this, work, drop] {
                                    confirm(this, tr("Give this up for load %1?").arg(work.task.load),
                                            tr("%1. It will not be tried again.").arg(work.title), tr("Give up"),
                                            [this, drop] { start(tr("It was not given up."), drop); });
                                },
                                Role::Operator});
    return need;
}

void NeedList::start(const QString& failure, std::function<void(const Job&)> work) {
    m_work.remove_if([](const Background& earlier) { return !earlier.isBusy(); });
    m_work.emplace_back().start(std::move(work), [this, failure](const Result<void>& done) {
        emit changed();
        if (!done)
            showError(this, failure, done.error());
    });
}

} // namespace studio
