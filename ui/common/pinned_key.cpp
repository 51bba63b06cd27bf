#include "ui/common/pinned_key.h"

#include "ui/common/row_table.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QScrollBar>

namespace studio {

PinnedKey::PinnedKey(RowTable& table) : QObject(&table), m_table(table), m_title(new ElidedLabel) {
    m_title->setParent(&table);
    m_title->hide();
    table.setCornerButtonEnabled(false);
    table.verticalHeader()->setHighlightSections(false);
    connect(table.horizontalScrollBar(), &QScrollBar::valueChanged, this, &PinnedKey::place);
    connect(&table.rows(), &PagedModel::rowsArrived, this, [&table] { table.verticalHeader()->viewport()->update(); });
}

void PinnedKey::setColumns(const QList<int>& columns) {
    m_columns = columns;
    place();
}

void PinnedKey::place() {
    bool isOutOfView = false;
    int width = 0;
    QStringList names;
    for (const int column : m_columns) {
        isOutOfView = isOutOfView ||
                      (m_table.horizontalScrollBar()->value() > 0 && m_table.columnViewportPosition(column) < -gap);
        width += m_table.columnWidth(column);
        names << m_table.rows().headers().value(column);
    }
    width = std::min(width, m_table.width() / 3);
    QHeaderView& keys = *m_table.verticalHeader();
    if (isOutOfView) {
        keys.setFixedWidth(width);
        const int edge = m_table.frameWidth();
        m_title->setPlain(names.join(", "));
        m_title->setGeometry(edge + gap / 2, edge, width - gap, m_table.horizontalHeader()->height());
        m_title->raise();
    }
    m_title->setVisible(isOutOfView);
    if (keys.isHidden() == isOutOfView) {
        keys.setVisible(isOutOfView);
        emit keys.geometriesChanged();
    }
}

} // namespace studio
