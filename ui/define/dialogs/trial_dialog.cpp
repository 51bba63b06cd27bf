#include "ui/define/dialogs/trial_dialog.h"

#include "core/run/loads.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"
#include "ui/define/draft.h"

#include <QDialogButtonBox>

namespace studio {
namespace {

constexpr size_t filesTried = 10;

Cell countChange(qint64 saved, qint64 edited) {
    if (saved == edited)
        return Cell::ofCount(saved);
    return {.text = localNumber(saved) + " → " + localNumber(edited), .tone = Tone::Changed, .isNumber = true};
}

std::optional<Error> errorOf(const PreviewState& state) {
    return state.fileError ? state.fileError : state.ruleError;
}

void describeTrial(TableRow& row, const Result<Trial>& trial) {
    row.cells.resize(2);
    const std::optional<Error> error = trial ? errorOf(trial->edited) : trial.error();
    if (error) {
        row.cells.resize(5);
        row.cells.push_back({.text = TrialDialog::tr("It would fail: %1").arg(error->message()), .badge = Tone::Bad});
        return;
    }
    const bool failedBefore = errorOf(trial->saved).has_value();
    for (const auto count : {&PreviewState::bad, &PreviewState::warned, &PreviewState::filtered})
        row.cells.push_back(countChange((failedBefore ? trial->edited : trial->saved).*count, trial->edited.*count));
    row.cells.push_back({failedBefore ? TrialDialog::tr("It fails as saved, and would now load.")
                         : trial->differingLines == 0
                             ? TrialDialog::tr("No difference")
                             : TrialDialog::tr("Lines that differ: %1").arg(localNumber(trial->differingLines))});
    row.subject = trial->differences;
}

} // namespace

TrialDialog::TrialDialog(QWidget* parent, const Draft& draft) : QDialog(parent), m_draft(draft) {
    setWindowTitle(tr("Try on past files"));
    m_list->actAsList(5);
    m_list->setMaximumHeight(200);
    m_differences->actAsList(2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* dryRunButton = pushButton(tr("Dry run against the table"), "document-preview", [this] { dryRun(); });
    dryRunButton->setToolTip(
        plainTip(tr("Counts what this file would change under the edited definition, and records that in History.")));
    fill(this,
         column({noteLabel(tr("Each file goes through the saved definition and through the edited one. Nothing is "
                              "loaded.")),
                 m_list, m_differences, m_outcome, row({dryRunButton, buttons})}));
    resize(960, 580);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &RowTable::currentCellChanged, this, &TrialDialog::showDifferences);
    showDifferences();

    m_trying.start(
        [workspace = draft.workspace, name = draft.name(), entry = size_t(draft.entry())](const Job&) {
            return pastFiles(workspace, name, entry, filesTried);
        },
        [this](const Result<std::vector<PastFile>>& files) {
            m_list->setEmptyText(files ? tr("No file of a past load is still there.") : files.error().message());
            m_files = files.value_or(m_files);
            for (const PastFile& file : m_files)
                m_rows.push_back({{{.text = QString::number(file.load), .isNumber = true},
                                   {file.paths[m_draft.entry()].section('/', -1)},
                                   {},
                                   {},
                                   {},
                                   {tr("Waiting…"), Tone::Muted}}});
            tryNext();
            m_list->selectRow(0);
        });
}

void TrialDialog::tryNext() {
    m_list->refit();
    m_list->rows().setRows({tr("Load"), tr("File"), tr("Bad"), tr("Warned"), tr("Filtered"), tr("Outcome")}, m_rows);
    if (m_tried == m_files.size())
        return;
    m_trying.start([workspace = m_draft.workspace, saved = m_draft.saved, edited = m_draft.stored(),
                    entry = size_t(m_draft.entry()), file = m_files[m_tried]](
                       const Job& job) { return tryOnFile(workspace, saved, edited, entry, file, job); },
                   [this](const Result<Trial>& trial) {
                       describeTrial(m_rows[m_tried++], trial);
                       tryNext();
                   });
}

void TrialDialog::dryRun() {
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    const qint64 past = m_files[size_t(row)].load;
    m_outcome->say(Tone::Muted, tr("Comparing the file of load %1 with the table…").arg(past));
    m_dryRunning.start(
        [workspace = m_draft.workspace, past, edited = m_draft.stored()](const Job& job) {
            return rerunLoad(workspace, past, {.dryRun = true, .definition = edited}, job);
        },
        [this, past](const Result<Load>& load) {
            if (!load || !load->hasRows())
                return m_outcome->say(Tone::Bad, tr("The dry run failed."),
                                      load ? load->reason : load.error().message());
            m_outcome->say(load->reason.isEmpty() ? Tone::Changed : Tone::Warn,
                           tr("The file of load %1 against today's table: %2")
                               .arg(QString::number(past), summaryOf(load->counts())),
                           load->reason);
        });
}

void TrialDialog::showDifferences() {
    const auto* differences = m_list->currentSubject<std::vector<TrialDifference>>();
    TableRowList rows;
    for (const TrialDifference& difference : differences != nullptr ? *differences : std::vector<TrialDifference>())
        rows.push_back({{{.text = localLine(difference.line), .tone = Tone::Muted, .isNumber = true},
                         {difference.saved},
                         {difference.edited}}});
    m_differences->setEmptyText(differences != nullptr ? tr("No line of this file would end differently.")
                                                       : tr("The lines that would end differently appear here."));
    m_differences->refit();
    m_differences->rows().setRows({tr("Line"), tr("As saved"), tr("As edited")}, std::move(rows));
}

} // namespace studio
