// Shows the rows of a RowSet. It keeps the query, finds and pages the rows off the GUI thread, and exports them.
#pragma once

#include "core/query/found_rows.h"
#include "ui/common/row_table.h"

#include <QTimer>

class QLineEdit;

namespace studio {

class ExportButton;

// How a tab shows its rows.
struct GridLook {
    QList<int> columns; // those of the set that are shown, in order; all if it is empty
    // Gets a cell for each column of the set, and may change them and give the row a subject. It runs on a worker.
    std::function<void(const FoundRow&, TableRow&)> dress = [](const FoundRow&, TableRow&) {};
    QString whyEmpty; // if the set itself has no rows
};

class RowGrid : public QWidget {
    Q_OBJECT

public:
    // The tab's own controls stand above the rows, and `side` to their left.
    explicit RowGrid(const QString& accessibleName, QWidget* controls = nullptr, QWidget* side = nullptr);

    RowTable& table() const { return *m_table; }
    // Null while there is no set, and while its rows are being found.
    const FoundRows* found() const { return m_found && !m_finding.isBusy() ? &*m_found : nullptr; }

    // Also clears the search.
    void showNothing(const QString& why);
    // The rows that are shown stay until the new ones are found.
    void showRows(SharedRowSet set, GridLook look, RowFilters filters = {});
    void setFilters(RowFilters filters);
    // Without a name for the file, there is no Export button.
    void setExportName(const QString& baseName);

signals:
    void rowsFound();

private:
    void keepSort();
    void find();
    void findFromTop();
    void showFound(const Result<FoundRows>& found);

    SharedRowSet m_set;
    GridLook m_look;
    RowQuery m_query;
    std::optional<FoundRows> m_found;

    RowTable* m_table;
    QLineEdit* m_search;
    ExportButton* m_export;
    QTimer m_typing;
    Background m_finding;
};

// For text that narrows a grid's rows. `pause` fires once the typing has stopped.
QLineEdit* filterEdit(const QString& name, const QString& prompt, QTimer& pause);

} // namespace studio
