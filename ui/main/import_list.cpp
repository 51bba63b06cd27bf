#include "ui/main/import_list.h"

#include "ui/common/widgets.h"
#include "ui/overview/import_state.h"

#include <QHeaderView>

namespace studio {

ImportList::ImportList() {
    setAccessibleName(tr("Imports"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setIconSize({16, 16});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* overview = new QTreeWidgetItem(this, {tr("Overview")});
    overview->setIcon(0, icon("view-list-details"));
    overview->setFirstColumnSpanned(true);
    overview->setFont(0, boldFont());
    overview->setSizeHint(0, {0, fontMetrics().height() + 12});
    setCurrentItem(overview);
}

void ImportList::setImports(const std::vector<ImportOverview>& imports) {
    const QString chosen = currentImport();
    const QSignalBlocker blocker(this);
    while (topLevelItemCount() > int(imports.size()) + 1)
        delete topLevelItem(topLevelItemCount() - 1);
    for (int index = 1; const ImportOverview& import : imports) {
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        ++index;
        const ImportState state = stateOf(import);
        item->setText(0, import.name);
        if (item->data(0, Qt::UserRole) != int(state.tone))
            item->setIcon(0, iconOf(state.tone));
        item->setData(0, Qt::UserRole, int(state.tone));
        item->setToolTip(0, plainTip(state.need));
        item->setText(1, state.tone == Tone::Good ? QString() : state.word + ' ');
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, inkOf(state.tone));
    }
    if (currentImport() != chosen && !choose(chosen))
        choose({});
}

QString ImportList::currentImport() const {
    return indexOfTopLevelItem(currentItem()) > 0 ? currentItem()->text(0) : QString();
}

bool ImportList::choose(const QString& name) {
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (index == 0 ? name.isEmpty() : topLevelItem(index)->text(0) == name) {
            setCurrentItem(topLevelItem(index));
            return true;
        }
    }
    return false;
}

} // namespace studio
