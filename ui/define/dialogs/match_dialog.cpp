#include "ui/define/dialogs/match_dialog.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/file_edits.h"
#include "ui/common/banner.h"
#include "ui/common/widgets.h"
#include "ui/define/draft.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

namespace studio {

namespace {

enum MatchSection : int {
    TableColumnSection,
    TableValuesSection,
    SourceSection,
    FileValuesSection,
    ReasonSection,
    MatchSectionCount
};

void setMatchCell(QTableWidget& table, int row, int section, const QString& text, Tone tone = Tone::Plain) {
    auto* item = new QTableWidgetItem(text);
    item->setToolTip(plainTip(text));
    if (tone != Tone::Plain)
        item->setForeground(inkOf(tone));
    table.setItem(row, section, item);
}

} // namespace

MatchDialog::MatchDialog(QWidget* parent, Draft& draft)
    : QDialog(parent), m_draft(draft), m_table(new QTableWidget(0, MatchSectionCount)),
      m_addsOthers(new QCheckBox(tr("Add the file's other columns to the table"))),
      m_keepsRows(new QCheckBox(tr("Keep the rows that the file lacks"))), m_summary(new Banner) {
    const QString table = draft.file().table().text();
    setWindowTitle(tr("Match the file to %1").arg(table));
    m_table->setAccessibleName(tr("Matches"));
    m_table->setHorizontalHeaderLabels(
        {tr("Table's column"), tr("In the table"), tr("Filled from"), tr("In the file"), tr("Why")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->verticalHeader()->hide();
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_use = pushButton(tr("Use these matches"), "dialog-ok", [this] {
        m_draft.document.apply(replaceFileEntry(m_draft.entry(), adoption().file));
        accept();
    });
    m_use->setEnabled(false);
    QBoxLayout* all = column(
        {noteLabel(tr(
             "Check where each column of the table gets its values. Its type and the key are taken from the table.")),
         m_table, m_summary,
         row({m_addsOthers, m_keepsRows, nullptr, pushButton(tr("Cancel"), "dialog-cancel", [this] { reject(); }),
              m_use})});
    all->setStretch(1, 1);
    fill(this, all);
    resize(1120, 560);
    connect(m_addsOthers, &QCheckBox::toggled, this, &MatchDialog::summarise);
    connect(m_keepsRows, &QCheckBox::toggled, this, &MatchDialog::summarise);
    m_addsOthers->setEnabled(false);
    m_keepsRows->setEnabled(false);
    m_keepsRows->setVisible(draft.file().policy().mirrors());

    m_summary->say(Tone::Muted, {}, tr("Comparing the file with the table…"));
    m_reading.start(
        [workspace = draft.workspace, connection = draft.connection(), table, entry = draft.file().json(),
         path = draft.sample()](const Job& job) {
            auto target = sampleTarget(Connection(workspace, connection), table, job);
            if (!target)
                fail(ErrorKind::Environment, {}, Text::tr("There is no table named %1.").arg(quoted(table)));
            Facts facts{std::move(*target), offeredColumns(entry, path, job)};
            facts.suggested = suggestMatches(facts.offered, facts.target);
            return facts;
        },
        [this](const Result<Facts>& facts) {
            if (!facts)
                return m_summary->say(Tone::Bad, {}, facts.error().message());
            m_facts = *facts;
            m_matches = facts->suggested;
            listColumns();
        });
}

void MatchDialog::listColumns() {
    const TableSample& table = m_facts.target.table;
    m_table->setRowCount(int(m_matches.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const DescribedColumn& column = table.description.columns[size_t(row)];
        setMatchCell(*m_table, row, TableValuesSection, table.values[row].examples().join(u" · "), Tone::Muted);
        if (canBeLoaded(column))
            m_table->setCellWidget(row, SourceSection, sourceBox(row));
        describeRow(row);
    }
    m_addsOthers->setEnabled(true);
    m_keepsRows->setEnabled(true);
    summarise();
}

void MatchDialog::labelColumns(const QStringList& key) {
    const TableDescription& table = m_facts.target.table.description;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const DescribedColumn& column = table.columns[size_t(row)];
        QStringList traits{column.declaredType.toLower()};
        if (key.contains(column.name, Qt::CaseInsensitive))
            traits << tr("key");
        else if (table.key.contains(column.name))
            traits << tr("the table's own id");
        else if (column.isRequired)
            traits << tr("required");
        traits.removeAll(QString());
        setMatchCell(*m_table, row, TableColumnSection,
                     traits.isEmpty() ? column.name : tr("%1 (%2)").arg(column.name, traits.join(", ")));
    }
}

QWidget* MatchDialog::sourceBox(int row) {
    auto* box = new QComboBox;
    const QString name = m_facts.target.table.description.columns[size_t(row)].name;
    box->setAccessibleName(tr("Fill %1 from").arg(name));
    const bool isInherited =
        WrittenFile({}, m_draft.inheritance().sharedFile()).columnNames().contains(name, Qt::CaseInsensitive);
    box->addItem(isInherited ? tr("(not in this file)") : tr("(leave it alone)"), -1);
    for (int index = 0; index < m_facts.offered.size(); ++index) {
        if (const OfferedColumn& offered = m_facts.offered.at(index); !offered.isMissing)
            box->addItem(offered.header.isEmpty() ? "= " + offered.name() : offered.header, index);
    }
    box->setCurrentIndex(box->findData(int(m_matches[row].offered)));
    connect(box, &QComboBox::currentIndexChanged, this, [this, row, box] {
        const int index = box->currentData().toInt();
        m_matches[row] = index == m_facts.suggested[row].offered ? m_facts.suggested[row] : ColumnMatch{index};
        describeRow(row);
        summarise();
    });
    return box;
}

void MatchDialog::describeRow(int row) {
    const ColumnMatch& match = m_matches[row];
    const bool isGuess = match.evidence == Evidence::SimilarName || match.evidence == Evidence::Type;
    setMatchCell(*m_table, row, FileValuesSection, m_facts.offered.value(match.offered).values.examples().join(u" · "),
                 Tone::Muted);
    setMatchCell(*m_table, row, ReasonSection, reasonFor(row), isGuess ? Tone::Warn : Tone::Plain);
}

QString MatchDialog::reasonFor(int row) const {
    const DescribedColumn& column = m_facts.target.table.description.columns[size_t(row)];
    const ColumnMatch& match = m_matches[row];
    if (!canBeLoaded(column))
        return column.isComputed ? tr("The database computes it") : tr("Its type cannot be loaded");
    if (match.offered < 0)
        return {};
    if (const ParentLink* link = m_facts.target.linkOf(column.name)) {
        if (const QString found = matchedParentColumn(m_facts.offered[match.offered], *link); !found.isEmpty())
            return tr("Looked up in %1 by %2").arg(link->parent.name, found);
    }
    switch (match.evidence) {
    case Evidence::SameName: return tr("Same name");
    case Evidence::SimilarName: return tr("Similar name");
    case Evidence::Values:
    case Evidence::ParentValues: return tr("%1% of its values are there").arg(std::max(1, qRound(match.share * 100)));
    case Evidence::Type: return tr("The only one of this type");
    case Evidence::None: break;
    }
    return tr("Your choice");
}

Adoption MatchDialog::adoption() const {
    const auto adoptedIn = [this](const QJsonObject& import) {
        return adoptTable(WrittenImport(import).file(m_draft.entry()).json(), m_facts.offered, m_facts.target,
                          m_matches, m_addsOthers->isChecked(), m_draft.inheritance().sharedFile());
    };
    const auto inMode = [this](Mode mode) {
        return withValue(m_draft.written(), m_draft.file().mode().path, nameOf(mode));
    };
    if (!m_keepsRows->isChecked())
        return adoptedIn(m_draft.document.json());
    const Adoption keyed = adoptedIn(inMode(Mode::Upsert));
    return keyed.file.contains("key") ? keyed : adoptedIn(inMode(Mode::Append));
}

void MatchDialog::summarise() {
    const auto matched = std::ranges::count_if(m_matches, [](const ColumnMatch& one) { return one.offered >= 0; });
    const Adoption adopted = adoption();
    const WrittenFile file({}, adopted.file);
    labelColumns(textsOf(file.key().value));
    m_use->setEnabled(matched > 0);
    if (matched == 0)
        return m_summary->say(Tone::Warn, {},
                              tr("Nothing is matched yet. Choose a header for each column that the file fills."));
    QStringList notes = adopted.notes;
    const bool hasOwnPart = !file.json()["scope"].toString().isEmpty() || file.json().contains("scopeFromFile") ||
                            std::ranges::any_of(file.columns(), [&](const WrittenColumn& one) {
                                return one.json().contains("value") && file.isInKey(one.name().text());
                            });
    const bool deletes = file.policy().mirrors();
    if (deletes)
        notes << (hasOwnPart
                      ? tr("Each load deletes the rows that the file lacks, in this import's part of the table.")
                      : tr("Each load deletes the table's rows that the file lacks, also those that it has now."));
    else if (m_keepsRows->isChecked())
        notes << (file.policy().isKeyed()
                      ? tr("The mode becomes Upsert, which adds and changes rows, and deletes none.")
                      : tr("The mode becomes Append, which adds every row of each file."));
    m_summary->say(deletes && !hasOwnPart ? Tone::Warn : Tone::Changed,
                   tr("Columns matched: %1 of %2").arg(matched).arg(m_matches.size()), notes.join(' '));
}

} // namespace studio
