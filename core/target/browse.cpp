#include "core/target/browse.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {
namespace {

TableDescription describeOrFail(Stager& stager, const QString& table) {
    auto description = stager.describeTable(table);
    if (!description)
        fail(ErrorKind::Environment, {}, Text::tr("There is no table named %1.").arg(quoted(table)));
    return std::move(*description);
}

struct PageOrder {
    QStringList terms;
    QList<bool> isBoolean;
};

// A key that may be NULL does not order every row.
PageOrder pageOrderOf(const TableDescription& table, SqlDialect dialect) {
    PageOrder order;
    for (const QString& name : table.key) {
        const auto column = std::ranges::find(table.columns, name, &DescribedColumn::name);
        if (!column->isRequired)
            break;
        order.terms << quoteName(name, dialect);
        order.isBoolean << (column->type == ColumnType::Boolean);
    }
    if (!table.key.isEmpty() && order.terms.size() == table.key.size())
        return order;
    return table.rowId.isEmpty() ? PageOrder() : PageOrder{{table.rowId}, {false}};
}

// Spelled out, because MariaDB uses no index for (a, b) > (1, 2).
QString comesAfter(const QStringList& terms, qsizetype from = 0) {
    const QString parameter = " :k" + QString::number(from);
    const QString isGreater = terms[from] + " >" + parameter;
    return from + 1 == terms.size()
               ? isGreater
               : terms[from] + " >=" + parameter + " AND (" + isGreater + " OR " + comesAfter(terms, from + 1) + ')';
}

// By name, since * leaves out invisible columns.
QStringList quotedColumnsOf(const TableDescription& table, const Stager& stager) {
    QStringList names;
    for (const DescribedColumn& column : table.columns)
        names << quoteName(column.name, stager.dialect());
    return names;
}

class WholeTable : public RowCursor {
public:
    WholeTable(std::unique_ptr<Stager> stager, const TableDescription& table, const QString& order = {})
        : m_stager(std::move(stager)), m_rows(m_stager->query("SELECT " + quotedColumnsOf(table, *m_stager).join(", ") +
                                                              " FROM " + table.sqlName + order)) {}
    QStringList columns() const override { return m_rows->columns(); }
    bool next(std::vector<Value>& row) override { return m_rows->next(row); }

private:
    std::unique_ptr<Stager> m_stager;
    std::unique_ptr<RowCursor> m_rows;
};

} // namespace

QString testConnection(const Connection& connection, const Job& job) {
    return connection.open(job)->version();
}

QStringList listTables(const Connection& connection, const Job& job) {
    QStringList names = connection.open(job)->tableNames();
    names.removeIf([](const QString& name) { return name.section('.', -1) == markerTableName; });
    names.sort(Qt::CaseInsensitive);
    return names;
}

std::optional<TableDescription> describeTable(const Connection& connection, const QString& table, const Job& job) {
    return connection.open(job)->describeTable(table);
}

QStringList ddlOfLoad(const Connection& connection, const TableShape& shape, const Job& job) {
    return connection.open(job)->openTable(shape)->completion();
}

QStringList ddlOfHistory(const Connection& connection, const FilePlan& file, const Job& job) {
    return file.history ? ddlOfLoad(connection, TableShape::ofVersions(file), job) : QStringList();
}

qint64 countTableRows(const Connection& connection, const QString& table, const Job& job) {
    const auto stager = connection.open(job);
    const auto rows = stager->query("SELECT count(*) FROM " + describeOrFail(*stager, table).sqlName);
    std::vector<Value> row;
    rows->next(row);
    return row.front().integer;
}

std::unique_ptr<RowCursor> readWholeTable(const Connection& connection, const TableDescription& table, const Job& job) {
    return std::make_unique<WholeTable>(connection.open(job), table);
}

std::unique_ptr<RowCursor> readTableInOrder(const Connection& connection, const TableDescription& table,
                                            const Job& job) {
    auto stager = connection.open(job);
    const QStringList terms = pageOrderOf(table, stager->dialect()).terms;
    return std::make_unique<WholeTable>(std::move(stager), table,
                                        terms.isEmpty() ? QString() : " ORDER BY " + terms.join(", "));
}

TablePage readTablePage(const Connection& connection, const QString& table, const QByteArray& start, int rowCount,
                        const Job& job) {
    const auto stager = connection.open(job);
    const TableDescription description = describeOrFail(*stager, table);
    const PageOrder order = pageOrderOf(description, stager->dialect());
    std::vector<Value> after;
    decodeRow(viewOf(start), after);

    TablePage page;
    // The key is not selected twice, since a table may have as many columns as a result can.
    QStringList selected = quotedColumnsOf(description, *stager);
    for (const QString& term : order.terms) {
        if (!selected.contains(term))
            selected << term;
    }
    // Only a MariaDB table without a key has nothing to go by but a count of rows.
    const bool goesByCount = order.terms.isEmpty();
    const qint64 offset = goesByCount && !after.empty() ? after.front().integer : 0;
    QString sql = "SELECT " + selected.join(", ") + " FROM " + description.sqlName;
    if (!goesByCount)
        sql +=
            (after.empty() ? QString() : " WHERE " + comesAfter(order.terms)) + " ORDER BY " + order.terms.join(", ");
    sql += QStringLiteral(" LIMIT %1 OFFSET %2").arg(rowCount + 1).arg(offset);

    const auto rows = stager->query(sql, [&](const QString& name) {
        const int part = name.sliced(1).toInt();
        return SqlParameter(after.at(size_t(part)), order.isBoolean[part]);
    });
    std::vector<size_t> termPlaces;
    for (const QString& term : order.terms)
        termPlaces.push_back(size_t(selected.indexOf(term)));
    ByteWriter encoded;
    ByteWriter last;
    for (std::vector<Value> row; rows->next(row);) {
        if (page.rows.size() == size_t(rowCount)) {
            page.next = QByteArray(last.data(), qsizetype(last.size()));
            break;
        }
        encoded.clear();
        encodeRow(Values(row).first(description.columns.size()), encoded);
        page.rows.emplace_back(encoded.view());
        const Value count = Value::ofInteger(offset + qint64(page.rows.size()));
        last.clear();
        if (goesByCount)
            encodeRow(Values(&count, 1), last);
        for (const size_t place : termPlaces)
            encodeRow(Values(row).subspan(place, 1), last);
    }
    return page;
}

} // namespace studio
