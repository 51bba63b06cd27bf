#include "ui/load/table_browser.h"

#include "core/run/check.h"
#include "core/target/browse.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <map>
#include <mutex>

namespace studio {

// A database pages by key, so a jump far ahead walks there once, and remembers the way.
class TableBrowser::Pages {
public:
    Pages(const Workspace& workspace, const QString& importName, size_t fileIndex, const Job& job)
        : definition(definitionOfSnapshot(currentSnapshot(workspace, importName))), connection(workspace, definition.connection) {
        if (fileIndex >= definition.files.size())
            fail(ErrorKind::Usage, {}, tr("This import loads no table; it only prepares a file and hands it on."));
        table = definition.files[fileIndex].table;
        const auto described = describeTable(connection, table, job);
        if (!described)
            fail(ErrorKind::Usage, {},
                 tr("The table %1 does not exist yet. The first applied load creates it.").arg(table));
        description = *described;
        rowCount = countTableRows(connection, table, job);
    }

    TableRowList rows(qint64 first, qint64 count) {
        constexpr qint64 longestStride = 16'384;
        const std::scoped_lock lock(m_mutex);
        const Job job{.isCancelled = [this] { return isAbandoned.load(); }};
        qint64 position = std::prev(m_starts.upper_bound(first))->first;
        while (position < first && m_starts.contains(position)) {
            const qint64 stride = std::min(longestStride, first - position);
            read(std::exchange(position, position + stride), stride, job);
        }
        TableRowList rows;
        for (const QStringList& texts : m_starts.contains(first) ? read(first, count, job) : QList<QStringList>())
            rows.push_back(rowOf(texts));
        return rows;
    }

    const Definition definition;
    const Connection connection;
    QString table;
    TableDescription description;
    qint64 rowCount = 0;
    std::atomic<bool> isAbandoned = false;

private:
    QList<QStringList> read(qint64 first, qint64 count, const Job& job) {
        job.stopIfCancelled();
        const TablePage page = readTablePage(connection, table, m_starts.at(first), int(count), job);
        if (!page.next.isEmpty())
            m_starts[first + count] = page.next;
        return page.rows;
    }

    TableRow rowOf(const QStringList& texts) const {
        TableRow row;
        for (size_t column = 0; column < std::min(size_t(texts.size()), description.columns.size()); ++column) {
            const std::optional<ColumnType> type = description.columns[column].type;
            row.cells.push_back(
                {.text = texts[qsizetype(column)],
                 .isNumber = type == ColumnType::Integer || type == ColumnType::Decimal || type == ColumnType::Real});
        }
        return row;
    }

    std::mutex m_mutex;
    std::map<qint64, QByteArray> m_starts{{0, {}}};
};

TableBrowser::TableBrowser() : m_facts(new ElidedLabel(mutedRole)) {
    fill(this,
         column({row({m_facts, pushButton(tr("Refresh"), "view-refresh", [this] { read(); }), m_export}), m_table}),
         gap);
}

TableBrowser::~TableBrowser() {
    forget();
}

void TableBrowser::showTable(const Workspace& workspace, const QString& importName, size_t fileIndex) {
    m_workspace = workspace;
    m_importName = importName;
    m_fileIndex = fileIndex;
    isVisible() ? read() : forget();
}

void TableBrowser::forget() {
    m_opening.abandon();
    m_table->rows().clear();
    m_facts->setPlain({});
    m_export->setRows({}, {});
    if (m_pages)
        std::exchange(m_pages, nullptr)->isAbandoned = true;
}

void TableBrowser::read() {
    forget();
    m_table->setEmptyText(tr("Reading…"));
    m_opening.start(
        [workspace = m_workspace, name = m_importName, index = m_fileIndex](const Job& job) {
            return std::make_shared<Pages>(workspace, name, index, job);
        },
        [this](const Result<std::shared_ptr<Pages>>& opened) {
            m_table->setEmptyText(opened ? tr("The table is empty.") : opened.error().message());
            if (!opened)
                return;
            const std::shared_ptr<Pages> pages = m_pages = *opened;
            QStringList headers;
            for (const DescribedColumn& column : pages->description.columns)
                headers << column.name;
            m_facts->setPlain(tr("%1 on the connection %2, as it is now: %3 rows")
                                  .arg(pages->table, pages->definition.connection, localNumber(pages->rowCount)));
            m_table->rows().setSource(headers, pages->rowCount,
                                      [pages](qint64 first, qint64 count) { return pages->rows(first, count); });
            m_export->setRows(pages->table, [pages](const Job& job) {
                return readWholeTable(pages->connection, pages->description, job);
            });
        });
}

} // namespace studio
