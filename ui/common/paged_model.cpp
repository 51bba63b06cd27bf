#include "ui/common/paged_model.h"

#include "ui/common/widgets.h"
#include "ui/common/wording.h"

namespace studio {
namespace {

constexpr int pageRows = 128;
constexpr int mostWantedPages = 4;
// QHeaderView's pixel offsets overflow near 71 million rows.
constexpr qint64 mostRows = 50'000'000;
constexpr qsizetype longestCell = 300;

RowPage rowsOfPage(int page, int rowCount) {
    const int first = page * pageRows;
    return {first, std::min(pageRows, rowCount - first)};
}

bool isMarked(const Cell& cell) {
    return cell.tone != Tone::Plain && cell.tone != Tone::Muted;
}

} // namespace

Cell Cell::of(const Value& value, int scale) {
    QString text = value.toQString();
    if (const qsizetype missing = scale - text.section('.', 1).size();
        value.kind == Value::Kind::Decimal && missing > 0)
        text += (text.contains('.') ? "" : ".") + QString(missing, '0');
    return {.text = text, .isNumber = value.isNumber()};
}

Cell Cell::ofCount(qint64 count) {
    return {.text = localNumber(count), .tone = count == 0 ? Tone::Muted : Tone::Plain, .isNumber = true};
}

void PagedModel::resize(const QStringList& headers, qint64 rows) {
    const int count = int(std::min(rows, mostRows));
    if (headers != m_headers) {
        beginResetModel();
        m_headers = headers;
        m_rowCount = count;
        m_pages.clear();
        endResetModel();
    } else if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    } else if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
}

void PagedModel::setSource(const QStringList& headers, qint64 rows, Fetch fetch) {
    m_fetching.abandon();
    m_wanted.clear();
    m_fetch = std::move(fetch);
    ++m_version;
    resize(headers, rows);
    if (m_rowCount > 0 && !m_headers.isEmpty())
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
}

void PagedModel::grow(qint64 rows) {
    const int lastPage = m_rowCount / pageRows;
    if (rows <= m_rowCount || m_headers.isEmpty())
        return;
    if (m_wanted.contains(lastPage))
        m_fetching.abandon();
    m_wanted.removeOne(lastPage);
    if (Page* page = m_pages.object(lastPage))
        page->version = -1;
    resize(m_headers, rows);
    fetchWanted();
}

void PagedModel::setRows(const QStringList& headers, TableRowList rows) {
    const auto all = std::make_shared<const TableRowList>(std::move(rows));
    setSource(headers, qint64(all->size()), [all](RowPage page, const Job&) {
        return TableRowList(all->begin() + page.first, all->begin() + page.first + page.count);
    });
    for (int page = 0; page * pageRows < m_rowCount && page < mostWantedPages; ++page)
        keep(page, m_fetch(rowsOfPage(page, m_rowCount), Job()));
}

const TableRow* PagedModel::shownRow(int row) const {
    const int number = row / pageRows;
    const Page* page = m_pages.object(number);
    if ((page == nullptr || page->version != m_version) && !m_wanted.endsWith(number)) {
        m_wanted.removeOne(number);
        m_wanted << number;
        if (m_wanted.size() > mostWantedPages)
            m_wanted.removeFirst();
        QMetaObject::invokeMethod(const_cast<PagedModel*>(this), &PagedModel::fetchWanted, Qt::QueuedConnection);
    }
    return page != nullptr && size_t(row % pageRows) < page->rows.size() ? &page->rows[size_t(row % pageRows)]
                                                                         : nullptr;
}

const TableRow* PagedModel::rowAt(int row) const {
    const TableRow* shown = row >= 0 && row < m_rowCount ? shownRow(row) : nullptr;
    return shown != nullptr && m_pages.object(row / pageRows)->version == m_version ? shown : nullptr;
}

QString PagedModel::keyAt(int row) const {
    const Page* page = row >= 0 ? m_pages.object(row / pageRows) : nullptr;
    return page != nullptr && size_t(row % pageRows) < page->rows.size() ? page->rows[size_t(row % pageRows)].key
                                                                         : QString();
}

void PagedModel::fetchWanted() {
    m_wanted.removeIf([this](int page) { return page * pageRows >= m_rowCount; });
    if (m_fetching.isBusy() || m_wanted.isEmpty())
        return;
    const int page = m_wanted.back();
    m_fetching.start(
        [fetch = m_fetch, rows = rowsOfPage(page, m_rowCount)](const Job& job) { return fetch(rows, job); },
        [this, page](Result<TableRowList>& rows) {
            keep(page, rows ? std::move(*rows) : TableRowList());
            if (!rows)
                emit failed(rows.error());
            fetchWanted();
        });
}

void PagedModel::keep(int page, TableRowList rows) {
    m_wanted.removeOne(page);
    m_pages.insert(page, new Page{std::move(rows), m_version});
    if (m_headers.isEmpty())
        return;
    emit dataChanged(index(page * pageRows, 0),
                     index(std::min(m_rowCount, (page + 1) * pageRows) - 1, columnCount() - 1));
    emit rowsArrived();
}

QVariant PagedModel::data(const QModelIndex& index, int role) const {
    const TableRow* row = index.isValid() ? shownRow(index.row()) : nullptr;
    if (row == nullptr || size_t(index.column()) >= row->cells.size())
        return {};
    const Cell& cell = row->cells[size_t(index.column())];
    switch (role) {
    case Qt::DisplayRole: return cell.text.left(longestCell).replace('\n', u'↵');
    case Qt::ToolTipRole: return plainTip(cell.tip.isEmpty() && cell.text.size() > 24 ? cell.text : cell.tip);
    case Qt::AccessibleDescriptionRole: return cell.tip;
    case Qt::DecorationRole: return cell.badge == Tone::Plain ? QVariant() : iconOf(cell.badge);
    case Qt::ForegroundRole: return cell.tone == Tone::Muted ? inkOf(cell.tone) : QVariant();
    case Qt::BackgroundRole: return isMarked(cell) ? washOf(cell.tone) : QVariant();
    case Qt::FontRole: return isMarked(cell) ? boldFont() : QVariant();
    case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (cell.isNumber ? Qt::AlignRight : Qt::AlignLeft));
    default: return {};
    }
}

QVariant PagedModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? m_headers.value(section)
                                         : keyAt(section).left(longestCell).replace('\n', u'↵');
}

} // namespace studio
