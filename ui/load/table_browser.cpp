#include "ui/load/table_browser.h"

#include "core/query/target_rows.h"
#include "core/run/check.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

namespace studio {
namespace {

struct OpenedTable {
    QString name;
    QString connection;
    SharedRowSet rows;
    QList<int> key; // in the order of the import's
};

// The table is worth seeing even while a fault in its rules or its schedule keeps the import from running.
OpenedTable openTableOf(const Workspace& workspace, const QString& importName, size_t fileIndex, const Job& job) {
    const Definition definition = definitionOfSnapshot(currentSnapshot(workspace, importName));
    if (fileIndex >= definition.files.size())
        fail(ErrorKind::Usage, {},
             TableBrowser::tr("This import loads no table; it only prepares a file and hands it on."));
    const FilePlan& plan = definition.files[fileIndex];
    OpenedTable opened{plan.table, definition.connection,
                       targetRows(Connection(workspace, definition.connection), plan.table, job, plan)};
    const RowColumns& columns = opened.rows->columns();
    for (const int part : plan.key) {
        const auto column = std::ranges::find(columns, plan.columns[size_t(part)].name.toLower(),
                                              [](const RowColumn& one) { return one.name.toLower(); });
        if (column != columns.end())
            opened.key << int(column - columns.begin());
    }
    return opened;
}

void dressTableRow(const OpenedTable& table, TableRow& row) {
    // A server gives many of its numbers as text, so the column's type decides.
    for (size_t column = 0; column < row.cells.size(); ++column)
        row.cells[column].isNumber = table.rows->columns()[column].holdsNumbers();
    QStringList key;
    for (const int column : table.key)
        key << row.cells[size_t(column)].text;
    if (!key.isEmpty())
        row.key = key.join(", ");
}

} // namespace

TableBrowser::TableBrowser()
    : m_facts(new ElidedLabel(mutedRole)),
      m_grid(new RowGrid(tr("Rows of the table"),
                         panel(row({m_facts, pushButton(tr("Refresh"), "view-refresh", [this] { read(); })})))) {
    fill(this, column({m_grid}), gap);
    m_grid->offerKeyHistory();
    connect(m_grid, &RowGrid::keyHistoryWanted, this, &TableBrowser::keyHistoryWanted);
}

void TableBrowser::showTable(const Workspace& workspace, const QString& importName, size_t fileIndex) {
    m_workspace = workspace;
    m_importName = importName;
    m_fileIndex = fileIndex;
    m_grid->setExportName(importName);
    forget();
    if (isVisible())
        read();
}

void TableBrowser::forget() {
    m_opening.abandon();
    m_facts->setPlain({});
    m_grid->showNothing(tr("Reading…"));
}

// The search, the filters and the sort stay.
void TableBrowser::read() {
    m_opening.start(
        [workspace = m_workspace, name = m_importName, index = m_fileIndex](const Job& job) {
            const OpenedTable table = openTableOf(workspace, name, index, job);
            return std::pair(table, FoundRows(table.rows, {}, job).count());
        },
        [this](const Result<std::pair<OpenedTable, qint64>>& opened) {
            if (!opened)
                return m_grid->showNothing(opened.error().message());
            const auto& [table, count] = *opened;
            m_facts->setPlain(tr("%1 on the connection %2, as it is now: %3 rows")
                                  .arg(table.name, table.connection, localNumber(count)));
            m_grid->setExportName(table.name);
            m_grid->showRows(table.rows,
                             {.dress = [shown = table](const FoundRow&, TableRow& row) { dressTableRow(shown, row); },
                              .whyEmpty = tr("The table is empty.")});
        });
}

} // namespace studio
