// Shows the rows of a RowSet. It keeps the query, finds and pages the rows off the GUI thread, and exports them.
#pragma once

#include "core/query/found_rows.h"
#include "ui/common/row_table.h"

#include <QTimer>

class QLineEdit;
class QPushButton;
class QToolButton;

namespace studio {

class ExportButton;
class PinnedKey;
class QueryLine;

// How a tab shows its rows.
struct GridLook {
    QList<int> columns; // those of the set that are shown, in order; all if it is empty
    // Gets a cell for each column of the set, and may change them and give the row a subject. It runs on a worker.
    std::function<void(const FoundRow&, TableRow&)> dress = [](const FoundRow&, TableRow&) {};
    QString whyEmpty;        // if the set itself has no rows
    int ownOrder = -1;       // the column by which the rows rise if nobody sorts them
    QList<int> largestFirst; // the columns that a first click sorts downwards
};

class RowGrid : public QWidget {
    Q_OBJECT

public:
    // The tab's own controls stand above the rows, and `side` to their left.
    explicit RowGrid(const QString& accessibleName, QWidget* controls = nullptr, QWidget* side = nullptr);

    RowTable& table() const { return *m_table; }
    // Null while there is no set, and while its rows are being found.
    const FoundRows* found() const { return m_found && !m_finding.isBusy() ? &*m_found : nullptr; }

    // Also clears the search and the column filters.
    void showNothing(const QString& why);
    // The rows that are shown stay until the new ones are found. The search stays, and so do the sort and the column
    // filters whose columns are still shown.
    void showRows(SharedRowSet set, GridLook look, RowFilters filters = {});
    void setFilters(RowFilters filters);
    // Without a name for the file, there is no Export button.
    void setExportName(const QString& baseName);
    // Adds the way from a row to keyHistoryWanted().
    void offerKeyHistory();

signals:
    void rowsFound();
    void keyHistoryWanted(const QString& key);

protected:
    // Escape cancels a search or a sort that is under way.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addMenus();
    void showCount();
    void offerExport();
    void askForFilter(int section);
    // The shown column that has the name of an earlier one, or -1.
    int successorOf(int old, const RowColumns& earlier) const;
    void carryOver(const RowColumns& earlier);
    void sortBy(int section, Qt::SortOrder order);
    void showQuery();
    void cancel();
    void find();
    void findFromTop();
    void showFound(const Result<FoundRows>& found);

    SharedRowSet m_set;
    GridLook m_look;
    // What the person has asked of the grid itself.
    struct Asked {
        QString search;
        std::vector<ColumnFilter> filters;
        std::optional<RowSort> sort;
    };

    RowFilters m_tabFilters;
    Asked m_asked;
    Asked m_answered;      // what a cancel goes back to
    bool m_isStale = true; // the rows in view are of another set, or were found under other filters of the tab
    std::optional<FoundRows> m_found;

    RowTable* m_table;
    QLineEdit* m_search;
    ExportButton* m_export;
    QPushButton* m_filter;
    QToolButton* m_keyHistory;
    QueryLine* m_line;
    PinnedKey* m_pinned;
    QTimer m_typing;
    Background m_finding;
};

// For text that narrows a grid's rows. `pause` fires once the typing has stopped.
QLineEdit* filterEdit(const QString& name, const QString& prompt, QTimer& pause);

} // namespace studio
