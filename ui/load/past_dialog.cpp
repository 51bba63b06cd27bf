#include "ui/load/past_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/row_grid.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"
#include "ui/load/change_browser.h"

#include <QComboBox>

namespace studio {

PastDialog::PastDialog(QWidget* parent, Workspace workspace, const std::vector<Load>& loads, qint64 load,
                       const QString& table, Question question)
    : QDialog(parent), m_workspace(std::move(workspace)), m_table(table), m_earlier(new QComboBox(this)),
      m_later(new QComboBox), m_facts(new ElidedLabel(mutedRole)), m_notes(new Banner) {
    m_earlier->setAccessibleName(tr("Earlier load"));
    m_later->setAccessibleName(tr("Load"));
    QBoxLayout* choice = nullptr;
    QWidget* answer = nullptr;
    if (question == Question::Table) {
        setWindowTitle(tr("%1 as it was").arg(table));
        m_earlier->hide();
        choice = row({plainLabel(tr("After")), m_later, m_facts});
        answer = m_rows = new RowGrid(tr("Rows after the load"), panel(row({nullptr})));
    } else {
        setWindowTitle(tr("Net changes of %1").arg(table));
        choice = row({plainLabel(tr("From after")), m_earlier, plainLabel(tr("to after")), m_later, m_facts});
        answer = m_changes = new ChangeBrowser;
        m_changes->layout()->setContentsMargins({});
    }
    choice->setStretchFactor(m_facts, 1);
    QBoxLayout* all = column({headingLabel(windowTitle(), 1.25), choice, m_notes, answer,
                              row({nullptr, pushButton(tr("Close"), nullptr, [this] { reject(); })})});
    all->setStretchFactor(answer, 1);
    fill(this, all);
    // Enter belongs to the search.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(1180, 680);

    offerLoads(loads, load);
    for (QComboBox* box : {m_earlier, m_later})
        connect(box, &QComboBox::currentIndexChanged, this, &PastDialog::ask);
    ask();
}

void PastDialog::offerLoads(const std::vector<Load>& loads, qint64 load) {
    int newer = 0;
    for (const Load& one : loads) {
        const auto file = std::ranges::find(one.files, m_table, &LoadFile::table);
        if (one.status != LoadStatus::Applied || file == one.files.end())
            continue;
        m_fileOfLoad[one.id] = size_t(file - one.files.begin());
        for (QComboBox* box : {m_earlier, m_later})
            box->addItem(tr("Load %1 · %2").arg(QString::number(one.id), localTime(one.applied)), one.id);
        newer += one.id > load ? 1 : 0;
    }
    const int last = m_later->count() - 1;
    // An older load is compared with the latest, and the latest with the one before.
    m_later->setCurrentIndex(m_changes != nullptr ? 0 : std::min(newer, last));
    m_earlier->setCurrentIndex(std::min(std::max(newer, 1), last));
}

void PastDialog::ask() {
    m_rebuilding.abandon();
    const qint64 earlier = m_earlier->currentData().toLongLong();
    const qint64 later = m_later->currentData().toLongLong();
    if (later == 0)
        return showNothing(tr("No load of this table is applied, so it has no past yet."));
    if (m_changes != nullptr && earlier == later)
        return showNothing(tr("Choose two different loads."));
    showNothing(tr("Reading the loads…"));
    const size_t file = m_fileOfLoad[later];
    if (m_rows != nullptr)
        return m_rebuilding.start(
            [=, workspace = m_workspace](const Job& job) { return tableAfterLoad(workspace, later, file, job); },
            [this, later](const Result<PastTable>& past) {
                past ? showTable(*past, later) : showNothing(past.error().message());
            });
    m_rebuilding.start(
        [=, workspace = m_workspace](const Job& job) { return netChanges(workspace, earlier, later, file, job); },
        [this](const Result<NetChanges>& net) { net ? showChanges(*net) : showNothing(net.error().message()); });
}

void PastDialog::showTable(const PastTable& past, qint64 load) {
    m_facts->setPlain(tr("Rows: %1. The columns are those that this load filled.").arg(localNumber(past.count)));
    showNotes(past.notes);
    m_rows->setExportName(QString("%1-after-load-%2").arg(past.table, QString::number(load)));
    m_rows->showRows(past.rows, {.whyEmpty = tr("The table was empty.")});
}

void PastDialog::showChanges(const NetChanges& net) {
    m_facts->setPlain(
        tr("Old values are those after load %1, new ones after load %2.").arg(net.earlierLoad).arg(net.laterLoad));
    showNotes(net.notes);
    m_changes->showChanges(net.changes, net.counts,
                           m_table + QString("-loads-%1-to-%2").arg(net.earlierLoad).arg(net.laterLoad));
}

void PastDialog::showNothing(const QString& why) {
    m_facts->setPlain({});
    m_notes->hide();
    m_rows != nullptr ? m_rows->showNothing(why) : m_changes->showNothing(why);
}

void PastDialog::showNotes(const QStringList& notes) {
    if (!notes.isEmpty())
        m_notes->say(Tone::Changed, {}, notes.join('\n'));
}

} // namespace studio
