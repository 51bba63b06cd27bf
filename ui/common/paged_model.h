// A table that fetches only the rows in view, off the GUI thread, and forgets those that are long out of view.
#pragma once

#include "core/base/value.h"
#include "core/query/row_query.h"
#include "ui/common/background.h"
#include "ui/common/theme.h"

#include <QAbstractTableModel>
#include <QCache>

#include <any>

namespace studio {

struct Cell {
    QString text;
    Tone tone = Tone::Plain; // any other than Muted marks the cell, with a wash and in bold
    QString tip;
    bool isNumber = false;
    Tone badge = Tone::Plain; // an icon before the text

    // Values are shown as they are stored, whatever the locale. A decimal is padded to its column's scale.
    static Cell of(const Value& value, int scale = 0);
    static Cell ofCount(qint64 count);
};

struct TableRow {
    std::vector<Cell> cells;
    std::any subject; // what the row shows, for whoever handles a click
    QString key;      // its parts are joined by ", "
};

using TableRowList = std::vector<TableRow>;

class PagedModel : public QAbstractTableModel {
    Q_OBJECT

public:
    // Runs on a worker, so it must capture by value.
    using Fetch = std::function<TableRowList(RowPage, const Job&)>;

    explicit PagedModel(QObject* parent) : QAbstractTableModel(parent) {}

    // Under the same headers, views keep their place, and show the old rows until the new ones are there.
    void setSource(const QStringList& headers, qint64 rows, Fetch fetch);
    // The source has more rows now, and the earlier ones are as they were.
    void grow(qint64 rows);
    // For a few rows that are at hand.
    void setRows(const QStringList& headers, TableRowList rows);
    void clear() { setRows({}, {}); }
    // Null until it has been fetched.
    const TableRow* rowAt(int row) const;
    // Never fetches.
    QString keyAt(int row) const;
    QStringList headers() const { return m_headers; }
    Fetch fetcher() const { return m_fetch; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_headers.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void rowsArrived();
    void failed(const studio::Error& error);

private:
    struct Page {
        TableRowList rows;
        int version;
    };

    void resize(const QStringList& headers, qint64 rows);
    const TableRow* shownRow(int row) const;
    void fetchWanted();
    void keep(int page, TableRowList rows);

    QStringList m_headers;
    int m_rowCount = 0;
    int m_version = 0;
    Fetch m_fetch;
    QCache<int, Page> m_pages{64};
    mutable QList<int> m_wanted; // the latest last
    Background m_fetching;
};

} // namespace studio
