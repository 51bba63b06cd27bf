#include "ui/define/dialogs/tree_dialog.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/infer/proposal.h"
#include "core/read/format_hints.h"
#include "core/read/source_file.h"
#include "ui/common/banner.h"
#include "ui/common/widgets.h"
#include "ui/define/draft.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace studio {

namespace {

enum TreeSection : int { PartSection, ContentSection, TableSection, KeySection };

bool holdsATree(const Draft& draft) {
    const QString type = WrittenFormat(draft.formatInForce()).type();
    const auto found = std::ranges::find(formats(), type, [](const Format& one) { return one.descriptor.id; });
    return !draft.sample().isEmpty() &&
           (found != formats().end() ? *found : formatOfPath(draft.sample())).outline != nullptr;
}

} // namespace

QWidget* TreeDialog::button(Draft& draft) {
    QPushButton* button = pushButton(tr("Pick tables…"), "view-list-tree", {});
    button->setToolTip(tr("Shows the file as a tree, to load its parents and their children into tables of their own"));
    connect(button, &QPushButton::clicked, button,
            [button, &draft] { openDialog(new TreeDialog(button->window(), draft)); });
    const auto update = [button, &draft] { button->setVisible(holdsATree(draft)); };
    connect(&draft, &Draft::sourceChanged, button, update);
    // Until it is in a layout, showing it would make it a window.
    button->hide();
    QMetaObject::invokeMethod(button, update, Qt::QueuedConnection);
    return button;
}

TreeDialog::TreeDialog(QWidget* parent, Draft& draft)
    : QDialog(parent), m_draft(draft), m_firstEntry(draft.written().sourceEntry(draft.entry())),
      m_tree(new QTreeWidget), m_extent(new QComboBox), m_summary(new Banner) {
    while (draft.written().sourceEntry(m_firstEntry + m_entryCount) == m_firstEntry)
        ++m_entryCount;
    setWindowTitle(tr("Pick tables from the file"));
    m_tree->setAccessibleName(tr("The file's tree"));
    m_tree->setHeaderLabels({tr("In the file"), tr("Holds"), tr("Table"), tr("Key")});
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_tree->setAlternatingRowColors(true);
    m_extent->setAccessibleName(tr("Each file holds"));
    m_extent->addItems({tr("Everything: what it lacks is deleted"), tr("Some records, each with all its children")});
    m_use = pushButton(tr("Use these tables"), "dialog-ok", [this] {
        m_draft.replaceFiles(m_firstEntry, m_entryCount, m_proposal.entries);
        accept();
    });
    m_use->setEnabled(false);
    QBoxLayout* all = column({noteLabel(tr("Tick each part that becomes a table. A child gets the key of its parent. "
                                           "What is not ticked stays in the columns of the table around it.")),
                              m_tree, m_summary,
                              row({plainLabel(tr("Each file holds")), m_extent, nullptr,
                                   pushButton(tr("Cancel"), "dialog-cancel", [this] { reject(); }), m_use})});
    all->setStretch(1, 1);
    fill(this, all);
    resize(980, 600);

    m_summary->say(Tone::Muted, {}, tr("Reading the file…"));
    m_reading.start([path = draft.sample(),
                     format = draft.file().format().json()](const Job& job) { return outlineOf(path, format, job); },
                    [this](const Result<Outline>& outline) {
                        if (!outline)
                            return m_summary->say(Tone::Bad, {}, outline.error().message());
                        m_outline = *outline;
                        addNode(m_tree->invisibleRootItem(), m_outline.root, {});
                        m_tree->expandAll();
                        connect(m_extent, &QComboBox::currentIndexChanged, this, &TreeDialog::propose);
                        connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem*, int section) {
                            if (section == PartSection)
                                propose();
                        });
                        propose();
                    });
}

void TreeDialog::addNode(QTreeWidgetItem* parent, const OutlineNode& node, const QList<int>& place) {
    auto* item = new QTreeWidgetItem(parent, {node.name.isEmpty() ? tr("(top level)") : node.name});
    const QString count = (m_outline.isComplete ? tr("%1 ×") : tr("at least %1 ×")).arg(grouped(node.count));
    item->setText(ContentSection, node.children.empty() ? node.example : count);
    item->setForeground(ContentSection, inkOf(Tone::Muted));
    item->setSizeHint(PartSection, {0, fontMetrics().height() + gap});
    if (!node.children.empty())
        offerTable(*item, node, place);
    for (int index = 0; index < std::ssize(node.children); ++index)
        addNode(item, node.children[size_t(index)], place + QList{index});
}

void TreeDialog::offerTable(QTreeWidgetItem& item, const OutlineNode& node, const QList<int>& place) {
    QStringList taken;
    for (const Choice& choice : std::as_const(m_choices))
        taken << choice.table->text();
    QString name = snakeCase(node.name).isEmpty() ? m_draft.name() : snakeCase(node.name);
    // The list inside is often named like the file, and has the better claim to that name.
    if (!node.repeats &&
        std::ranges::any_of(node.children, [&](const OutlineNode& child) { return snakeCase(child.name) == name; }))
        name += "_file";
    // A saved import opens with the tables that it has.
    bool isTicked = node.repeats && m_draft.isNew() && m_entryCount == 1;
    for (int entry = m_firstEntry; entry < m_firstEntry + m_entryCount && (!m_draft.isNew() || m_entryCount > 1);
         ++entry) {
        const WrittenFile file = m_draft.written().file(entry);
        if (file.format().json().value("records").toString(m_draft.formatInForce()["records"].toString()) ==
            node.records) {
            isTicked = true;
            name = file.table().text();
        }
    }
    auto* table = new QLineEdit(unusedName(name, taken));
    table->setAccessibleName(tr("Table for %1").arg(item.text(PartSection)));
    connect(table, &QLineEdit::textEdited, this, &TreeDialog::propose);
    item.setCheckState(PartSection, isTicked ? Qt::Checked : Qt::Unchecked);
    item.setFont(PartSection, boldFont());
    m_tree->setItemWidget(&item, TableSection, panel(row({table})));
    m_choices << Choice{&item, table, place};
}

void TreeDialog::propose() {
    TreeRequest request{m_draft.sample(),
                        m_draft.written().file(m_firstEntry).json(),
                        m_outline.root,
                        {},
                        m_extent->currentIndex() == 0};
    QList<Choice> picked;
    for (const Choice& choice : std::as_const(m_choices)) {
        const bool isTicked = choice.item->checkState(PartSection) == Qt::Checked;
        choice.table->setVisible(isTicked);
        choice.item->setText(KeySection, {});
        if (isTicked) {
            picked << choice;
            request.tables << PickedTable{choice.place, choice.table->text().trimmed()};
        }
    }
    m_use->setEnabled(false);
    if (picked.isEmpty()) {
        m_reading.abandon();
        return m_summary->say(Tone::Warn, {}, tr("Tick at least one part."));
    }
    m_summary->say(Tone::Muted, {}, tr("Looking for the types and the keys…"));
    m_reading.start([request](const Job& job) { return proposeTreeTables(request, job); },
                    [this, picked](const Result<TreeProposal>& proposal) {
                        if (!proposal)
                            return m_summary->say(Tone::Bad, {}, proposal.error().message());
                        m_proposal = *proposal;
                        present(picked);
                    });
}

void TreeDialog::present(const QList<Choice>& picked) {
    QStringList tables;
    for (qsizetype index = 0; index < picked.size(); ++index) {
        const QJsonValue entry = m_proposal.entries.at(index);
        const QStringList key = textsOf(entry["key"]);
        picked[index].item->setText(KeySection, key.isEmpty() ? tr("none") : key.join(", "));
        tables << entry["table"].toString();
    }
    QStringList notes = m_proposal.notes;
    if (!m_draft.isNew() || m_entryCount > 1)
        notes << tr("They replace the columns, rules and steps that this file has now.");
    m_summary->say(notes.isEmpty() ? Tone::Good : Tone::Warn, {},
                   (tr("One load writes %1.").arg(quotedList(tables)) + ' ' + notes.join(' ')).trimmed());
    m_use->setEnabled(true);
}

} // namespace studio
