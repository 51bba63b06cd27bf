#include "ui/load/finding_browser.h"

#include "core/findings/findings.h"
#include "core/history/unread_findings.h"
#include "core/triage/follow_up.h"
#include "ui/common/banner.h"
#include "ui/common/rights.h"
#include "ui/common/running_loads.h"
#include "ui/load/change_look.h"
#include "ui/load/finding_picture.h"

#include <QComboBox>

namespace studio {
namespace {

constexpr qint64 mostPointsDrawn = 2000;

struct OpenedFinding {
    std::shared_ptr<const ChangeRows> set;
    int column = -1;
    QList<QPointF> points;
};

// Of rows that are evenly spread over the finding's.
QList<QPointF> oldAndNewNumbers(const OpenedFinding& opened, const LoadFinding& finding, const Job& job) {
    const FoundRows all(opened.set, {.filters = {OfFinding{finding}}}, job);
    const qint64 count = std::min(mostPointsDrawn, all.count());
    std::vector<qint64> numbers;
    numbers.reserve(size_t(count));
    for (qint64 index = 0; index < count; ++index)
        numbers.push_back(all.numbers()[index * all.count() / count]);
    const size_t place = size_t(opened.column) - opened.set->parts().front().firstColumn;
    QList<QPointF> points;
    const auto add = [&](const FoundRow& found) {
        const ChangedRow& row = found.as<FoundChange>().row;
        if (row.before[place].isNumber() && row.after[place].isNumber())
            points.emplace_back(row.before[place].toReal(), row.after[place].toReal());
    };
    opened.set->read(RowNumbers(std::move(numbers)), add, job);
    return points;
}

OpenedFinding openFinding(const TableChanges& changes, const LoadFinding& finding, const Job& job) {
    OpenedFinding opened{std::make_shared<ChangeRows>(std::vector{changes}, finding.rowsAre.value())};
    const ChangeRows::Part& part = opened.set->parts().front();
    if (const qsizetype index = part.names.indexOf(finding.column); index >= 0)
        opened.column = int(part.firstColumn) + int(index);
    if (opened.column >= 0 && finding.rowsAre == ChangeKind::Changed)
        opened.points = oldAndNewNumbers(opened, finding, job);
    return opened;
}

QString titleOfFinding(const LoadFinding& finding) {
    const std::vector<FindingKindName> kinds = findingKindNames();
    const auto kind = std::ranges::find(kinds, finding.kind, &FindingKindName::id);
    const QString name = kind == kinds.end() ? finding.kind : kind->displayName;
    return finding.column.isEmpty() ? name : FindingBrowser::tr("%1, in %2").arg(name, finding.column);
}

} // namespace

FindingBrowser::FindingBrowser(RunningLoads& runs)
    : m_runs(runs), m_choice(new QComboBox), m_sentence(new Banner), m_picture(new FindingPicture) {
    m_choice->setAccessibleName(tr("Finding"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_grid = new RowGrid(tr("Rows of the finding"), nullptr, m_picture);
    fill(this, column({row({m_choice, nullptr}), m_sentence, m_grid}), gap);
    connect(m_choice, &QComboBox::activated, this, &FindingBrowser::showFinding);
}

void FindingBrowser::showLoad(const ShownLoad& shown) {
    const int chosen = shown.load.id == m_shown.load.id ? m_choice->currentIndex() : 0;
    m_shown = shown;
    m_choice->clear();
    const std::vector<LoadFinding>& findings = shown.load.findings;
    for (const LoadFinding& finding : findings)
        m_choice->addItem(
            tr("%1 of %2: %3").arg(m_choice->count() + 1).arg(findings.size()).arg(titleOfFinding(finding)));
    m_choice->setCurrentIndex(std::min(std::max(0, chosen), m_choice->count() - 1));
    m_choice->setVisible(findings.size() > 1);
    showFinding();
}

void FindingBrowser::showFinding() {
    m_opening.abandon();
    m_picture->showNothing();
    m_grid->setExportName({});
    if (m_choice->currentIndex() < 0) {
        m_sentence->hide();
        return m_grid->showNothing(tr("Nothing in this load looks unusual."));
    }
    const LoadFinding finding = m_shown.load.findings[size_t(m_choice->currentIndex())];
    tell(finding);
    const auto showUsual = [this, finding] {
        QList<double> figures(finding.usual.begin(), finding.usual.end());
        if (finding.rows > 0 || !figures.isEmpty())
            m_picture->showAgainstUsual(tr("Such rows in each load"), figures << double(finding.rows));
    };
    if (!finding.rowsAre || !m_shown.load.hasRows()) {
        showUsual();
        return m_grid->showNothing(tr("This finding is about the file as a whole, and has no rows of its own."));
    }
    m_grid->showNothing(tr("Reading…"));
    m_grid->setExportName(QString("%1-load-%2-finding").arg(m_shown.load.importName, QString::number(m_shown.load.id)));
    const std::vector<FilePlan>& plans = m_shown.definition.files;
    m_opening.start([changes = changesOf(m_shown.workspace, m_shown.load, finding.fileIndex,
                                         finding.fileIndex < plans.size() ? plans[finding.fileIndex] : FilePlan()),
                     finding](const Job& job) { return openFinding(changes, finding, job); },
                    [this, finding, showUsual](const Result<OpenedFinding>& opened) {
                        if (!opened)
                            return m_grid->showNothing(opened.error().message());
                        opened->points.isEmpty() ? showUsual()
                                                 : m_picture->showOldAgainstNew(finding.column, opened->points);
                        m_grid->showRows(opened->set, lookOfChanges(opened->set, opened->column), {OfFinding{finding}});
                    });
}

void FindingBrowser::tell(const LoadFinding& finding) {
    m_sentence->say(Tone::Warn, titleOfFinding(finding), finding.message);
    if (m_shown.hasUnreadFindings)
        restrictTo(Role::Operator, m_sentence->offer(tr("Mark as read"), "dialog-ok", [this] {
            save(tr("The findings were not marked as read."),
                 [workspace = m_shown.workspace, load = m_shown.load](const Job& job) {
                     History history(workspace, job);
                     markFindingsRead(history, load);
                 });
        }));
    restrictTo(Role::Editor,
               m_sentence->offer(finding.column.isEmpty() ? tr("Don't tell me about this…")
                                                          : tr("Don't tell me about this for this column…"),
                                 "dialog-cancel", [this, finding] { askToSilence(finding); }));
}

void FindingBrowser::askToSilence(const LoadFinding& finding) {
    const bool isWaiting = m_shown.load.isWaiting();
    QString detail = tr("“%1” will no longer be noticed in this import. The Guards page of Define takes that back.")
                         .arg(titleOfFinding(finding));
    if (isWaiting)
        detail += ' ' + tr("The file is then run again, and still waits for your decision.");
    confirm(this, tr("Stop noticing this?"), detail, tr("Stop noticing"),
            [this, workspace = m_shown.workspace, load = m_shown.load, finding, isWaiting] {
                const auto work = [=](const Job& job) { return silenceFinding(workspace, load, finding, job); };
                if (isWaiting)
                    m_runs.start(load.importName, tr("The finding was not silenced."), work);
                else
                    save(tr("The finding was not silenced."), work);
            });
}

void FindingBrowser::save(const QString& failure, std::function<void(const Job&)> work) {
    if (m_saving.isBusy())
        return;
    m_saving.start(std::move(work), [this, failure](const Result<void>& saved) {
        if (saved)
            emit dealtWith();
        else
            showError(this, failure, saved.error());
    });
}

} // namespace studio
