// The menus of a RowGrid's headers and cells.

#include "ui/common/filter_dialog.h"
#include "ui/common/row_grid.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace studio {

void RowGrid::addMenus() {
    QHeaderView* header = m_table->horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](QPoint place) {
        const int section = header->logicalIndexAt(place);
        if (section < 0)
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(icon("view-sort-ascending"), tr("Sort ascending"), this,
                        [this, section] { sortBy(section, Qt::AscendingOrder); });
        menu->addAction(icon("view-sort-descending"), tr("Sort descending"), this,
                        [this, section] { sortBy(section, Qt::DescendingOrder); });
        menu->addAction(tr("Original order"), this, [this] { sortBy(-1, Qt::AscendingOrder); })
            ->setEnabled(m_asked.sort.has_value());
        menu->addSeparator();
        menu->addAction(icon("view-filter"), tr("Filter…"), this, [this, section] { askForFilter(section); });
        menu->popup(header->viewport()->mapToGlobal(place));
    });

    const auto addCellAction = [this](const char* iconName, const QString& text, const QKeySequence& keys,
                                      const std::function<void()>& act) {
        m_table->addAction(icon(iconName), text, keys, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    addCellAction("edit-find", tr("Search"), QKeySequence::Find,
                  [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    addCellAction("view-filter", tr("Filter by this column…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                  [this] { askForFilter(m_table->currentIndex().column()); });
    addCellAction("view-sort", tr("Sort by this column"), Qt::ALT | Qt::Key_Down, [this, header] {
        const int section = m_table->currentIndex().column();
        const bool isRising =
            header->sortIndicatorSection() == section && header->sortIndicatorOrder() == Qt::AscendingOrder;
        sortBy(section, isRising ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
}

void RowGrid::askForFilter(int section) {
    if (!m_set)
        return;
    const RowColumns& columns = m_set->columns();
    const auto ofData =
        std::ranges::find_if(m_look.columns, [&](int column) { return columns[size_t(column)].isSearched; });
    auto* dialog = new FilterDialog(this, columns, m_look.columns,
                                    m_look.columns.value(section, ofData != m_look.columns.end() ? *ofData : 0));
    // A load that ends meanwhile may bring other columns.
    connect(dialog, &FilterDialog::chosen, this, [this, columns](ColumnFilter filter) {
        filter.column = m_set ? successorOf(filter.column, columns) : -1;
        if (filter.column < 0)
            return;
        m_asked.filters.push_back(filter);
        showQuery();
        findFromTop();
    });
    openDialog(dialog);
}

void RowGrid::offerKeyHistory() {
    const auto currentKey = [this] {
        const TableRow* row = m_table->rows().rowAt(m_table->currentIndex().row());
        return row != nullptr ? row->key : QString();
    };
    QAction* action = m_table->addAction(icon("view-history"), tr("History of this row"), Qt::CTRL | Qt::Key_H, this,
                                         [this, currentKey] {
                                             if (const QString key = currentKey(); !key.isEmpty())
                                                 emit keyHistoryWanted(key);
                                         });
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setEnabled(false);
    connect(m_table, &RowTable::currentCellChanged, action,
            [action, currentKey] { action->setEnabled(!currentKey().isEmpty()); });
    m_keyHistory->setDefaultAction(action);
    m_keyHistory->setAccessibleName(action->text());
    connect(&m_table->rows(), &PagedModel::modelReset, this, [this, action] {
        action->setEnabled(false);
        m_keyHistory->setVisible(m_table->rows().columnCount() > 0);
    });
}

} // namespace studio
