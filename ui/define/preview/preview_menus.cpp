#include "ui/define/preview/preview_menus.h"

#include "core/base/text.h"
#include "core/edit/shaping_edits.h"
#include "core/preview/rule_trial.h"
#include "core/run/check.h"
#include "core/transform/source_fields.h"
#include "ui/common/widgets.h"
#include "ui/define/dialogs/rule_dialog.h"
#include "ui/define/dialogs/shaping_dialogs.h"
#include "ui/define/preview/preview_rows.h"
#include "ui/forms/choice_labels.h"

#include <QHeaderView>
#include <QMenu>

namespace studio {

PreviewMenus::PreviewMenus(Draft& draft, PreviewPane& pane) : QObject(&pane), m_draft(draft), m_pane(pane) {
    RowTable& table = pane.table();
    QHeaderView* header = table.horizontalHeader();
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&table, &QWidget::customContextMenuRequested, this, &PreviewMenus::openForCell);
    connect(header, &QHeaderView::sectionClicked, this, &PreviewMenus::openForHeader);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](const QPoint& point) { openForHeader(header->logicalIndexAt(point)); });
}

PreviewMenus::Subject PreviewMenus::subjectAt(int tableColumn) const {
    const PreviewState& state = m_pane.state();
    if (tableColumn < previewLeadColumns)
        return {};
    const qsizetype field = PreviewLayout{state, {}, m_pane.showsResult()}.fieldAt(tableColumn);
    const QString header = state.headers.value(field);
    if (m_pane.showsResult())
        return {int(m_draft.file().columnNames().indexOf(state.columns.value(tableColumn - previewLeadColumns))), field,
                header};
    // The rules may have a fault, and then the preview knows no columns.
    const std::vector<WrittenColumn> columns = m_draft.file().columns();
    const auto reader = std::ranges::find_if(columns, [&](const WrittenColumn& one) {
        return !one.json().contains("value") &&
               findField({one.headers(), one.from().value.toInt()}, state.headers) == field;
    });
    return {reader == columns.end() ? -1 : int(reader - columns.begin()), field, header};
}

QMenu* PreviewMenus::newMenu() const {
    auto* menu = new QMenu(&m_pane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void PreviewMenus::openForHeader(int tableColumn) {
    const Subject subject = subjectAt(tableColumn);
    if (subject.column < 0 && subject.field < 0)
        return;
    const QHeaderView* header = m_pane.table().horizontalHeader();
    QMenu* menu = newMenu();
    addColumnEntries(*menu, subject, {});
    menu->popup(
        header->mapToGlobal(QPoint(std::max(0, header->sectionViewportPosition(tableColumn)), header->height())));
}

// A click has made the cell current by now, and the menu key means the current one anyway.
void PreviewMenus::openForCell(const QPoint& point) {
    const RowTable& table = m_pane.table();
    const QModelIndex cell = table.currentIndex();
    const auto* row = table.subjectAt<PreviewRow>(cell.row());
    if (row == nullptr)
        return;
    const QPoint where =
        table.viewport()->mapToGlobal(table.indexAt(point) == cell ? point : table.visualRect(cell).center());

    // Beside the row's outcome, the menu is that of the cell at fault.
    const PreviewState& state = m_pane.state();
    const qsizetype faulty = row->findings.empty() ? -1 : state.columns.indexOf(row->findings.front().column);
    const qsizetype faultyPlace = faulty < 0 || m_pane.showsResult() ? faulty : state.columnFields[size_t(faulty)];
    const Subject subject =
        subjectAt(cell.column() < previewLeadColumns ? int(faultyPlace) + previewLeadColumns : cell.column());
    const QString text = row->source.value(subject.field).trimmed();
    const QString name = m_draft.file().column(subject.column).name().text();
    if (!row->isBad() || subject.column < 0 || std::ranges::count(row->findings, name, &Finding::column) == 0)
        return showCellMenu(where, subject, text, {});

    m_curing.start(
        [request = m_draft.previewRequest(), name, text](const Job&) {
            const Definition definition =
                checkDefinition(request.workspace, withoutFaultyTests(request.workspace, request.definition));
            return valueCuresFor(definition, *definition.entries().at(request.entry), name, text);
        },
        [this, where, subject, text](const Result<std::vector<ValueCure>>& cures) {
            showCellMenu(where, subject, text, cures.value_or(std::vector<ValueCure>()));
        });
}

void PreviewMenus::showCellMenu(const QPoint& point, const Subject& subject, const QString& text,
                                const std::vector<ValueCure>& cures) {
    QMenu* menu = newMenu();
    // What other imports share is not changed in passing, where Cancel could not take it back.
    for (const ValueCure& cure : cures) {
        if (cure.editsSharedCodes)
            menu->addAction(tr("Show the lookups"), this,
                            [this] { emit placeWanted(m_draft.written().codeList(CodeKind::Lookup).path.place()); });
        else
            menu->addAction(icon("tools-wizard"), withoutMnemonic(cure.label), this, [this, cure] { applyCure(cure); });
    }
    menu->addSeparator();
    addColumnEntries(*menu, subject, text);
    menu->addSeparator();
    menu->addActions(m_pane.table().actions());
    menu->popup(point);
}

void PreviewMenus::applyCure(const ValueCure& cure) {
    const auto apply = [this, cure](const QString& answer) {
        if (const auto done = attempt([&] { m_draft.document.apply(cure.edit(answer)); }); !done)
            showError(&m_pane, tr("The cure does not fit any more."), done.error());
    };
    if (cure.question.isEmpty())
        apply({});
    else
        askText(&m_pane, cure.label, cure.question, {}, apply);
}

void PreviewMenus::addColumnEntries(QMenu& menu, const Subject& subject, const QString& text) {
    const ColumnAt at{m_draft.entry(), subject.column};
    if (subject.column < 0) {
        if (subject.field >= 0)
            menu.addAction(icon("list-add"), tr("Load as a column"), this,
                           [this, at, subject] { m_draft.document.apply(addColumn(at.entry, subject.header)); });
        return addFieldEntries(menu, subject.header);
    }
    const WrittenFile file = m_draft.file();
    const WrittenColumn chosen = file.column(at.index);
    const QString name = chosen.name().text();

    addTypes(menu, at.index);
    QAction* key = menu.addAction(tr("Part of the key"), this,
                                  [this, at](bool isOn) { m_draft.document.apply(setInKey(at, isOn)); });
    key->setCheckable(true);
    key->setChecked(file.isInKey(name));
    key->setEnabled(file.policy().isKeyed());
    menu.addAction(tr("Rename…"), this, [this, at] { askToRename(&m_pane, m_draft, at); });
    menu.addAction(tr("New rule…"), this, [this, name] { openDialog(new RuleDialog(&m_pane, m_draft, name)); });
    menu.addSeparator();
    if (!chosen.json().contains("value")) {
        menu.addAction(tr("Replace values…"), this, [this, at, text, lookup = chosen.lookup().path.place()] {
            if (canReplaceValues(m_draft.written(), at))
                return askToReplace(&m_pane, m_draft, at, text);
            confirm(&m_pane, tr("This column's values go through a lookup."),
                    tr("It serves other columns too, or comes from elsewhere, so replace them there."),
                    tr("Show the column"), [this, lookup] { emit placeWanted(lookup); });
        });
    }
    addFieldEntries(menu, subject.header);
    menu.addSeparator();
    menu.addAction(icon("edit-delete"), tr("Do not load this column"), this,
                   [this, at] { m_draft.document.apply(removeColumn(at)); });
    menu.addAction(icon("configure"), tr("The column's settings"), this,
                   [this, place = chosen.name().path.place()] { emit placeWanted(place); });
}

void PreviewMenus::addTypes(QMenu& menu, int column) {
    const WrittenSetting type = m_draft.file().column(column).type();
    QMenu* types = menu.addMenu(tr("Type"));
    for (int index = 0; const QString& name : columnTypeNames()) {
        QAction* action =
            types->addAction(choiceLabel(type.setting->key, name), this,
                             [this, edit = setColumnType({m_draft.entry(), column}, ColumnType(index++))] {
                                 m_draft.document.apply(edit);
                             });
        action->setCheckable(true);
        action->setChecked(name == type.text());
    }
}

void PreviewMenus::addFieldEntries(QMenu& menu, const QString& header) {
    if (header.isEmpty())
        return;
    QAction* fillDown = menu.addAction(tr("Fill down"), this, [this, header](bool isOn) {
        m_draft.document.apply(setFilledDown(m_draft.entry(), header, isOn));
    });
    fillDown->setCheckable(true);
    fillDown->setChecked(isFilledDown(m_draft.file(), header));
    menu.addAction(tr("Unpivot…"), this, [this, header] { askToUnpivot(&m_pane, m_draft, header); });
}

} // namespace studio
