#include "ui/overview/load_bars.h"

#include "ui/common/row_table.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QPainter>
#include <cmath>

namespace studio {

ImportGlance ImportGlance::of(const ImportOverview& import) {
    ImportGlance glance{import.name};
    QStringList lines;
    for (const Load& load : import.recentLoads) {
        const LoadCounts counts = load.hasRows() ? load.counts() : LoadCounts();
        glance.bars.push_back({counts.added + counts.changed + counts.deleted, toneOf(load)});
        QStringList facts{localTime(load.started), labelOf(load.status)};
        if (load.hasRows())
            facts << summaryOf(counts);
        lines << facts.join(" · ");
    }
    glance.words = lines.join('\n');
    return glance;
}

LoadBars::LoadBars(RowTable* table) : QStyledItemDelegate(table), m_table(table) {}

void LoadBars::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int lowest = 2;
    QStyledItemDelegate::paint(painter, option, index);
    const auto* glance = m_table->subjectAt<ImportGlance>(index.row());
    if (glance == nullptr)
        return;
    qint64 most = 1;
    for (const ImportGlance::Bar& bar : glance->bars)
        most = std::max(most, bar.changes);
    const QRect room = option.rect.adjusted(gap / 2, gap / 2, -gap / 2, -gap / 2);
    const int step = std::clamp(room.width() / recentLoadCount, 2, 9);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    for (size_t age = 0; age < size_t(recentLoadCount); ++age) {
        int height = 1;
        QColor ink = option.palette.color(QPalette::Mid);
        if (age < glance->bars.size()) {
            // By the square root, so that the load which first filled the table does not flatten the others.
            const ImportGlance::Bar& bar = glance->bars[age];
            const double share = bar.tone == Tone::Bad ? 1 : std::sqrt(double(bar.changes) / double(most));
            height = lowest + qRound(share * (room.height() - lowest));
            ink = isSelected ? option.palette.color(QPalette::HighlightedText) : inkOf(bar.tone);
        }
        painter->fillRect(room.left() + ((recentLoadCount - 1 - int(age)) * step), room.bottom() + 1 - height, step - 1,
                          height, ink);
    }
}

} // namespace studio
