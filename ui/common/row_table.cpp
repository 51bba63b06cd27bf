#include "ui/common/row_table.h"

#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QResizeEvent>

#include <numeric>

namespace studio {
namespace {

constexpr int widestColumn = 340;
constexpr int mostCopiedRows = 100'000;

// As a spreadsheet expects it on the clipboard, and never as a formula.
QString clipboardText(const Cell& cell) {
    static const QRegularExpression formula(R"(\A[=+\-@](?![\d.,]*\z))");
    static const QRegularExpression needsQuotes("[\t\r\n\"]");
    QString text = formula.match(cell.text).hasMatch() ? '\'' + cell.text : cell.text;
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

struct FittedColumn {
    int width = 0;
    int snugWidth = 0; // without room for the mark of sorting
    int headerWidth = 0;
};

// First the stretched column gives way, then the room for marks, then whichever column is widest. No header is cut.
void narrowColumns(std::vector<FittedColumn>& columns, int stretched, int room) {
    const auto excess = [&] {
        return std::transform_reduce(columns.begin(), columns.end(), -room, std::plus(),
                                     std::mem_fn(&FittedColumn::width));
    };
    if (stretched >= 0 && std::cmp_less(stretched, columns.size())) {
        FittedColumn& yielding = columns[size_t(stretched)];
        yielding.width = yielding.snugWidth = yielding.headerWidth;
    }
    if (excess() <= 0)
        return;
    for (FittedColumn& one : columns)
        one.width = one.snugWidth;
    const auto widthIfSpare = [](const FittedColumn& one) { return one.width > one.headerWidth ? one.width : 0; };
    for (int left = excess(); left > 0 && !columns.empty(); --left) {
        FittedColumn& widest = *std::ranges::max_element(columns, {}, widthIfSpare);
        widest.width = std::max(widest.headerWidth, widest.width - 1);
    }
}

} // namespace

RowTable::RowTable(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setModel(m_model);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + gap);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(0);

    QAction* copy = addAction(icon("edit-copy"), tr("Copy"), QKeySequence::Copy, this, &RowTable::copySelection);
    copy->setShortcutContext(Qt::WidgetShortcut);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_model, &PagedModel::modelReset, this, [this] {
        fitColumns();
        refit();
    });
    connect(m_model, &PagedModel::rowsArrived, this, [this] {
        if (std::exchange(m_needsFit, false))
            fitColumns();
        emit currentCellChanged();
    });
    connect(m_model, &PagedModel::failed, this, [this](const Error& error) {
        m_model->clear();
        setEmptyText(error.message());
    });
}

void RowTable::setEmptyText(const QString& text) {
    m_emptyText = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void RowTable::actAsList(int stretchedColumn) {
    m_stretchedColumn = stretchedColumn;
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
}

// Measuring every cell through the delegate is too slow for hundreds of columns.
void RowTable::fitColumns() {
    constexpr int measuredRows = 40;
    constexpr int longestMeasured = 70;
    const QFontMetrics bold(boldFont());
    const int top = std::max(0, rowAt(0));
    const int sortMarkWidth = horizontalHeader()->isSortIndicatorShown() ? 12 : 0;
    std::vector<FittedColumn> columns;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int widest = 0;
        qsizetype longest = 0;
        bool hasBadge = false;
        for (int row = top; row < top + measuredRows; ++row) {
            const TableRow* shown = m_model->rowAt(row);
            if (shown == nullptr || size_t(column) >= shown->cells.size())
                continue;
            const Cell& cell = shown->cells[size_t(column)];
            hasBadge = hasBadge || cell.badge != Tone::Plain;
            longest = std::max(longest, cell.text.size());
            if (cell.text.size() + 2 >= longest)
                widest = std::max(widest, bold.horizontalAdvance(cell.text.left(longestMeasured)));
        }
        const int headerWidth = fontMetrics().horizontalAdvance(m_model->headers()[column]) + (2 * gap);
        const int snugWidth = std::max(widest + (hasBadge ? 28 : 0) + (2 * gap), headerWidth);
        columns.push_back({std::min(widestColumn, std::max(snugWidth, headerWidth + sortMarkWidth)),
                           std::min(widestColumn, snugWidth), headerWidth});
    }
    if (m_keepsColumnsInSight)
        narrowColumns(columns, m_stretchedColumn, viewport()->width());
    for (int column = 0; column < m_model->columnCount(); ++column) {
        horizontalHeader()->setSectionResizeMode(column, column == m_stretchedColumn ? QHeaderView::Stretch
                                                                                     : QHeaderView::Interactive);
        setColumnWidth(column, columns[size_t(column)].width);
    }
}

void RowTable::copySelection() {
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        return;
    const QItemSelectionRange& range = selection.front();
    if (range.height() > mostCopiedRows)
        return showError(
            this, tr("Nothing was copied."),
            {.cause = tr("The clipboard takes up to %1 rows. Export them instead.").arg(localNumber(mostCopiedRows))});
    m_copying.start(
        [fetch = m_model->fetcher(), top = range.top(), height = range.height(), left = size_t(range.left()),
         right = size_t(range.right())](const Job& job) {
            QStringList lines;
            for (const TableRow& row : fetch({top, height}, job)) {
                QStringList cells;
                for (size_t column = left; column <= right; ++column)
                    cells << (column < row.cells.size() ? clipboardText(row.cells[column]) : QString());
                lines << cells.join('\t');
            }
            return lines.join('\n');
        },
        [this](const Result<QString>& text) {
            if (text)
                QApplication::clipboard()->setText(*text);
            else
                showError(this, tr("Nothing was copied."), text.error());
        });
}

void RowTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    emit currentCellChanged();
}

void RowTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (m_keepsColumnsInSight && event->size().width() != event->oldSize().width())
        fitColumns();
}

void RowTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(inkOf(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(3 * gap, 0, -3 * gap, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace studio
