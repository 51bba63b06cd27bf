#include "ui/load/mend_dialog.h"

#include "core/triage/follow_up.h"
#include "ui/common/banner.h"
#include "ui/common/running_loads.h"
#include "ui/common/window_words.h"
#include "ui/common/wording.h"

#include <QDialogButtonBox>
#include <QTableWidget>

namespace studio {

MendDialog::MendDialog(QWidget* parent, RunningLoads& runs, const ShownLoad& shown,
                       const std::vector<Problem>& problems)
    : QDialog(parent), m_table(new QTableWidget(0, int(shown.file().headers.size()))) {
    setWindowTitle(tr("Edit bad rows"));
    m_table->setAccessibleName(tr("Rows to edit"));
    m_table->setHorizontalHeaderLabels(shown.file().headers);
    m_table->setEditTriggers(QTableWidget::AllEditTriggers);
    for (const Problem& problem : problems)
        addProblem(problem, shown);
    m_table->resizeColumnsToContents();

    auto* warning = new Banner;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Load these rows"), QDialogButtonBox::AcceptRole);
    fill(this, column({warning, m_table, buttons}));
    warning->say(Tone::Changed, tr("The supplier's next file wins over this edit."),
                 tr("Only these rows are loaded, and nothing is deleted. Ask the supplier to correct them too.") + ' ' +
                     tr("If this load is not the latest applied one, the rows wait for your approval."));
    resize(900, 380);
    if (!problems.empty())
        m_table->setCurrentCell(0, int(std::max<qsizetype>(0, shown.fieldOf(problems.front().column))));
    m_table->setFocus();

    connect(m_table, &QTableWidget::itemChanged, this, &MendDialog::markIfUnchanged);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &runs, shown] {
        m_table->setCurrentItem(nullptr); // ends the edit of a cell
        const auto rows = attempt([&] { return editedRows(shown.file().headers.size()); });
        if (!rows)
            return showError(this, tr("The rows were not loaded."), rows.error());
        if (runs.start(shown.load.importName, tr("The rows were not loaded."), [shown, rows](const Job& job) {
                return loadMendedRows(shown.workspace, shown.load, *rows, job);
            }))
            accept();
    });
}

void MendDialog::addProblem(const Problem& problem, const ShownLoad& shown) {
    const auto row = int(std::ranges::find(m_rows, problem.rowNumber, &Problem::rowNumber) - m_rows.begin());
    if (row == m_table->rowCount()) {
        m_rows.push_back(problem);
        m_table->insertRow(row);
        m_table->setVerticalHeaderItem(
            row, new QTableWidgetItem(tr("Line %1").arg(localLine(problem.line, shown.file().pieces))));
        for (int extra = m_table->columnCount(); extra < problem.fields.size(); ++extra) {
            m_table->insertColumn(extra);
            m_table->setHorizontalHeaderItem(extra, new QTableWidgetItem(tr("(one too many)")));
        }
        for (int field = 0; field < m_table->columnCount(); ++field)
            m_table->setItem(row, field, new QTableWidgetItem(problem.fields.value(field)));
    }
    if (QTableWidgetItem* failing = m_table->item(row, int(shown.fieldOf(problem.column)))) {
        failing->setToolTip(plainTip(inWindowWords(problem.reason)));
        markIfUnchanged(failing);
    }
}

// A cell that failed has its reason as a tip, and is marked for as long as it holds the value that failed.
void MendDialog::markIfUnchanged(QTableWidgetItem* cell) {
    const bool isBad =
        !cell->toolTip().isEmpty() && cell->text() == m_rows[size_t(cell->row())].fields.value(cell->column());
    if (isBad == cell->data(Qt::BackgroundRole).isValid())
        return;
    cell->setData(Qt::BackgroundRole, isBad ? QVariant(QBrush(washOf(Tone::Bad))) : QVariant());
    cell->setData(Qt::DecorationRole, isBad ? QVariant(iconOf(Tone::Bad)) : QVariant());
}

std::vector<Problem> MendDialog::editedRows(qsizetype headerCount) const {
    std::vector<Problem> rows = m_rows;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        Problem& edited = rows[size_t(row)];
        edited.fields.clear();
        for (int field = 0; field < m_table->columnCount(); ++field)
            edited.fields << m_table->model()->index(row, field).data().toString();
        if (!edited.fields.mid(headerCount).join(QString()).trimmed().isEmpty())
            fail(ErrorKind::Input, {},
                 tr("Line %1 still has more fields than the header. Move its values to their columns, and empty the "
                    "rest.")
                     .arg(localLine(edited.line)));
    }
    return rows;
}

} // namespace studio
