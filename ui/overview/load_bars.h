// Draws an import's recent loads in a cell: a bar for each, as high as its changes and coloured by its outcome.
#pragma once

#include "core/schedule/overview.h"
#include "ui/common/theme.h"

#include <QStyledItemDelegate>

namespace studio {

// The subject of a row whose cell this draws.
struct ImportGlance {
    struct Bar {
        qint64 changes = 0;
        Tone tone = Tone::Plain;
    };

    static ImportGlance of(const ImportOverview& import);

    QString name;
    std::vector<Bar> bars; // newest first
    QString words;         // the same, a line for each load
};

class RowTable;

class LoadBars : public QStyledItemDelegate {
public:
    explicit LoadBars(RowTable* table);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    RowTable* m_table;
};

} // namespace studio
