#include "ui/load/load_header.h"

#include "core/run/check.h"
#include "core/target/connection.h"
#include "core/target/stager.h"
#include "core/triage/follow_up.h"
#include "ui/common/load_decisions.h"
#include "ui/common/rights.h"
#include "ui/common/running_loads.h"
#include "ui/common/wording.h"
#include "ui/load/cure_bar.h"
#include "ui/load/statements_dialog.h"
#include "ui/load/table_cure_dialog.h"

namespace studio {
namespace {

constexpr const char* appliesLoadProperty = "appliesLoad";

} // namespace

LoadHeader::LoadHeader(RunningLoads& runs)
    : m_runs(runs), m_older(iconButton(tr("Older load"), "go-previous", [this] { emit stepWanted(-1); })),
      m_newer(iconButton(tr("Newer load"), "go-next", [this] { emit stepWanted(1); })),
      m_version(pushButton({}, "document-open-recent", [this] { emit versionWanted(m_shown.version); })),
      m_rerun(pushButton(tr("Rerun…"), "view-refresh",
                         [this] { askToRerun(this, m_runs, m_shown.workspace, m_shown.load, m_shown.hasLaterLoads); })),
      m_undo(pushButton(tr("Undo…"), "edit-undo", [this] { askToUndo(); })) {
    restrictTo(Role::Operator, m_rerun);
    restrictTo(Role::Operator, m_undo);
    m_version->setFlat(true);
    m_version->setToolTip(tr("The version of the definition that this load ran under"));
    m_older->setShortcut(QKeySequence::Back);
    m_newer->setShortcut(QKeySequence::Forward);
    QBoxLayout* steps = row({m_older, m_newer});
    steps->setSpacing(0);
    fill(this, column({row({m_icon, m_title, m_facts, m_version, steps, m_rerun, m_undo}), m_banner, m_creates}), 0);
    connect(&runs, &RunningLoads::changed, this, &LoadHeader::updateButtons);
}

void LoadHeader::showLoad(const ShownLoad& shown) {
    m_shown = shown;
    m_findingCures.abandon();
    m_findingTableCure.abandon();
    const Load& load = shown.load;
    m_icon->setPixmap(iconOf(toneOf(load)).pixmap(16));
    m_title->setText(tr("Load %1 · %2").arg(QString::number(load.id), labelOf(load.status)));
    QStringList facts{localTime(load.started), fileNamesOf(load)};
    if (load.hasRows())
        facts << localDuration(load.milliseconds) << (load.incremental ? tr("incremental") : tr("full"));
    if (shown.workspace.team() && !load.by.isEmpty())
        facts << tr("run by %1").arg(load.by);
    if (shown.workspace.team() && !load.decidedBy.isEmpty())
        facts << tr("decided by %1").arg(load.decidedBy);
    if (const auto diff = load.diff())
        facts << tr("EnterworksDiff: %1 old, %2 new, %3 added, %4 updated, %5 deleted")
                     .arg(localNumber(diff->oldRows), localNumber(diff->newRows), localNumber(diff->added),
                          localNumber(diff->updated), localNumber(diff->deleted));
    facts.removeAll(QString());
    m_facts->setPlain(facts.join(" · "));
    m_version->setText(tr("Version %1").arg(shown.version));
    m_version->setVisible(shown.version > 0);
    explain();
    tellWhatItCreates();
    updateButtons();
}

void LoadHeader::setNeighbours(bool hasOlder, bool hasNewer) {
    m_older->setEnabled(hasOlder);
    m_newer->setEnabled(hasNewer);
}

void LoadHeader::setKeeper(const QString& seat) {
    if (std::exchange(m_keeper, seat) != seat)
        updateButtons();
}

void LoadHeader::updateButtons() {
    const bool isFree = !m_runs.isRunning(m_shown.load.importName) && m_shown.load.status != LoadStatus::Running;
    const QString elsewhere =
        m_keeper.isEmpty() ? QString() : tr("Only the seat %1 has its database file.").arg(m_keeper);
    const auto offer = [isFree](QPushButton* button, const QString& whyNot, bool fits = true) {
        button->setEnabled(isFree && fits && whyNot.isEmpty());
        button->setToolTip(plainTip(whyNot));
    };
    offer(m_undo, m_shown.whyNotUndoable.isEmpty() ? elsewhere : m_shown.whyNotUndoable);
    offer(m_rerun, elsewhere, !fileNamesOf(m_shown.load).isEmpty());
    for (QPushButton* button : m_banner->findChildren<QPushButton*>()) {
        if (button->property(appliesLoadProperty).toBool())
            offer(button, elsewhere);
        else
            button->setEnabled(isFree);
    }
}

void LoadHeader::explain() {
    const Load& load = m_shown.load;
    const auto say = [&](const QString& title) {
        m_banner->say(toneOf(load), load.isOwed() ? title + ' ' + whyOwed(load) : title, load.reason);
        if (load.isOwed())
            offerToRefuse();
    };
    switch (load.status) {
    case LoadStatus::Held:
        // The Findings tab has the sentences.
        if (isHeldForFindings(load))
            m_banner->say(toneOf(load), tr("This file looks wrong, so it is held. The table is as it was."));
        else
            say(tr("A guard held this load. The table is as it was."));
        return offerDecisions();
    case LoadStatus::Staged: say(tr("This load is staged. The table is as it was.")); return offerDecisions();
    case LoadStatus::Failed: say(tr("This load failed. The table is as it was.")); return offerFailureCures();
    case LoadStatus::DryRun: return say(tr("This was a dry run: it shows what would change, and changed nothing."));
    case LoadStatus::Refused: return say(tr("This load was refused, so none of these changes was made."));
    case LoadStatus::Superseded: return say(tr("This load was never applied, and no longer can be."));
    case LoadStatus::Undone: return say(tr("These changes were taken back."));
    default: break;
    }
    if (!load.reason.isEmpty())
        return say({});
    if (!isOfMendedRows(load))
        return m_banner->hide();
    m_banner->say(Tone::Changed, {},
                  tr("This load has only corrected rows. Any others that were bad are still missing, and are listed in "
                     "the earlier load."));
    m_banner->offer(tr("Show the earlier load"), "go-previous", [this] { emit stepWanted(-1); });
}

void LoadHeader::offerDecisions() {
    const Load& load = m_shown.load;
    const auto approve = [this, workspace = m_shown.workspace, load](bool withDeletes) {
        m_runs.start(load.importName, tr("The load was not applied."),
                     [=](const Job& job) { return approveLoad(workspace, load.id, withDeletes, job); });
    };
    const auto offerToApply = [&](const QString& text, bool withDeletes) {
        QPushButton* button = m_banner->offer(text, "dialog-ok-apply", [=] { approve(withDeletes); });
        restrictTo(Role::Operator, button)->setProperty(appliesLoadProperty, true);
    };
    offerToApply(tr("Apply"), true);
    if (load.counts().deleted > 0 &&
        std::ranges::all_of(load.files, &ModePolicy::canLeaveOutDeletes, &LoadFile::policy))
        offerToApply(tr("Apply without deletes"), false);
    offerToRefuse();
}

void LoadHeader::offerToRefuse() {
    restrictTo(Role::Operator, m_banner->offer(tr("Refuse"), "dialog-cancel",
                                               [this] { askToRefuse(this, m_runs, m_shown.workspace, m_shown.load); }));
}

void LoadHeader::offerFailureCures() {
    const QString setting = m_shown.load.errorSetting;
    if (!setting.isEmpty() && setting != allowSetting)
        m_banner->offer(tr("Open in Define…"), "configure", [this, setting] { emit defineWanted(setting); });
    if (setting == "key" || setting == "type")
        offerTableCure();
    if (setting != "from")
        return;
    m_findingCures.start([workspace = m_shown.workspace,
                          load = m_shown.load](const Job& job) { return headerCuresFor(workspace, load, job); },
                         [this](const Result<std::vector<Cure>>& cures) {
                             for (const Cure& cure : cures.value_or(std::vector<Cure>()))
                                 offerCure(*m_banner, m_runs, m_shown, cure);
                         });
}

void LoadHeader::offerTableCure() {
    struct Found {
        Definition definition;
        size_t entry;
        TableCure cure;
    };
    const auto find = [workspace = m_shown.workspace,
                       name = m_shown.load.importName](const Job& job) -> std::optional<Found> {
        const Definition definition = checkImport(workspace, name);
        const auto stager = Connection(workspace, definition.connection).open(job);
        for (const FilePlan& file : definition.files) {
            if (const std::optional<TableCure> cure = findTableCure(*stager, file))
                return Found{definition, file.entry, *cure};
        }
        return std::nullopt;
    };
    m_findingTableCure.start(find, [this](const Result<std::optional<Found>>& result) {
        if (!result || !*result)
            return;
        m_banner->offer(TableCureDialog::labelOf((*result)->cure), "tools-wizard", [this, found = **result] {
            auto* dialog = new TableCureDialog(this, m_shown.workspace, found.definition, found.entry, found.cure);
            connect(dialog, &QDialog::accepted, this, [this, load = m_shown.load.id] {
                if (m_shown.load.id != load)
                    return;
                m_banner->say(Tone::Good, tr("The table is altered."), tr("Choose Rerun… to load the files again."));
                offerTableCure();
            });
            openDialog(dialog);
        });
    });
}

void LoadHeader::tellWhatItCreates() {
    const Load& load = m_shown.load;
    QStringList statements;
    QStringList tables;
    for (const LoadFile& file : load.files) {
        statements << file.creates;
        if (!file.creates.isEmpty())
            tables << file.table;
    }
    if (statements.isEmpty() || !(load.isWaiting() || load.status == LoadStatus::DryRun))
        return m_creates->hide();
    m_creates->say(Tone::Changed, {},
                   tr("Applying these files creates tables or columns for %1.").arg(tables.join(", ")));
    m_creates->offer(tr("Show the SQL"), "code-context",
                     [this, statements] { showStatements(this, tr("What the load would run"), statements); });
}

void LoadHeader::askToUndo() {
    const LoadCounts counts = m_shown.load.counts();
    const QString detail =
        tr("Added rows to remove: %1\nChanged rows to put back: %2\nDeleted rows to restore: %3\n\n"
           "What SQL processors, triggers and cascades did stays.")
            .arg(localNumber(counts.added), localNumber(counts.changed), localNumber(counts.deleted));
    confirm(this, tr("Take back load %1?").arg(m_shown.load.id), detail, tr("Undo load"),
            [this, load = m_shown.load] { undo(load, false); });
}

void LoadHeader::undo(const Load& load, bool mayCascade) {
    m_runs.start(
        load.importName, tr("The load was not undone."),
        [workspace = m_shown.workspace, load, mayCascade](const Job& job) {
            return undoLoad(workspace, load.id, job, mayCascade);
        },
        [this, load](const Error& error) {
            if (error.setting != "force")
                return false;
            confirm(this, tr("Undo load %1, and change other tables too?").arg(load.id), error.message(),
                    tr("Undo all the same"), [this, load] { undo(load, true); });
            return true;
        });
}

} // namespace studio
