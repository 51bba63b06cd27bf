#include "core/history/postgresql/history_transfer.h"

#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/history/postgresql/team_history.h"
#include "core/history/problem_tables.h"

namespace studio {
namespace {

// Those without an id are small, and their order means nothing.
const std::vector<StoredRows>& historyTables() {
    static const std::vector<StoredRows> tables{
        {"loads", "load", "details, pending"},
        {"log", "entry", "load, time, text"},
        {"tasks", "task", "load, import_name, kind, details, tries, obstacle, next_try"},
        {"bad_rows", "problem", problemColumns},
        {"warn_rows", "problem", problemColumns},
        {"definitions", {}, "hash, snapshot"},
        {"notes", {}, "import_name, topic, text"}};
    return tables;
}

// Of rows in any order.
class RowsDigest {
public:
    void add(bool isNull, std::string_view text) { m_row.append(isNull ? "\1" : text).push_back('\0'); }

    void endRow() {
        m_sum += hashOf(std::exchange(m_row, {})).low;
        ++m_count;
    }

    bool operator==(const RowsDigest&) const = default;

private:
    std::string m_row;
    uint64_t m_sum = 0;
    qint64 m_count = 0;
};

RowsDigest copyTableToTeam(SqliteDatabase& file, const StoredRows& table, StoreLink& link, const Job& job) {
    const bool isLoads = table.table == "loads";
    const QString columns = (table.id.isEmpty() ? QString() : table.id + ", ") + table.columns +
                            (isLoads ? ", " + derivedLoadColumns : QString());
    SqliteStatement source =
        file.prepare((table.id.isEmpty() ? "SELECT " : "SELECT rowid, ") + table.columns + " FROM " + table.table);
    RowsDigest digest;
    CopiedRows rows;
    for (bool hasMore = true; hasMore; rows.clear()) {
        job.advance(Text::tr("Copying history"), 0, 0);
        while (!rows.isFull() && (hasMore = source.step())) {
            for (int column = 0; column < source.columnCount(); ++column) {
                const Value value = source.value(column);
                const std::string text = storableText(value.toText());
                value.isNull() ? rows.addNull() : rows.add(text);
                digest.add(value.isNull(), text);
            }
            for (const QVariant& value :
                 isLoads ? derivedValuesOf(Load::fromStored(storedJsonObject(source.text(1)))) : QVariantList())
                rows.add(parameterText(value));
            rows.endRow();
            digest.endRow();
        }
        link.copy(table.table + " (" + columns + ')', rows, job);
    }
    return digest;
}

RowsDigest digestOfStoredTable(TeamStore& store, const StoredRows& table, const Job& job) {
    RowsDigest digest;
    visitStoredRows(store, table, job, [&](const StoreRow& row) {
        for (int column = 0; column < row.width(); ++column)
            digest.add(row.isNull(column), row.view(column));
        digest.endRow();
    });
    return digest;
}

QString sequenceOf(const StoredRows& table) {
    return "pg_get_serial_sequence('" + table.table + "', '" + table.id + "')";
}

} // namespace

// A cursor needs a transaction, and a page by key needs none and no connection in between.
void visitStoredRows(TeamStore& store, const StoredRows& rows, const Job& job,
                     const std::function<void(const StoreRow&)>& visit) {
    constexpr size_t rowsPerPage = 2000;
    const QString from = rows.columns + " FROM " + rows.table + " WHERE " + rows.condition;
    if (rows.id.isEmpty())
        return void(std::ranges::for_each(store.read("SELECT " + from, {}, job), visit));
    for (qint64 last = -1;;) {
        const StoreRows page = store.read("SELECT " + rows.id + ", " + from + " AND " + rows.id + " > $1 ORDER BY " +
                                              rows.id + " LIMIT " + QString::number(rowsPerPage),
                                          {last}, job);
        std::ranges::for_each(page, visit);
        if (page.size() < rowsPerPage)
            return;
        last = page.back().integer(0);
        job.stopIfCancelled();
    }
}

void copyRowsToFile(TeamStore& store, const StoredRows& rows, SqliteDatabase& file, const Job& job) {
    const QString columns = (rows.id.isEmpty() ? "" : "rowid, ") + rows.columns;
    SqliteStatement insert = file.prepare("INSERT INTO " + rows.table + " (" + columns + ") VALUES (" +
                                          QStringList(columns.count(',') + 1, "?").join(',') + ')');
    // The columns' types turn digits into numbers.
    visitStoredRows(store, rows, job, [&](const StoreRow& row) {
        for (int column = 0; column < row.width(); ++column)
            insert.bind(column + 1, row.isNull(column) ? Value() : Value::ofText(row.view(column)));
        insert.run();
    });
}

void copyHistoryToTeam(SqliteDatabase& file, TeamStore& store, const Job& job) {
    for (const StoredRows& table : historyTables()) {
        RowsDigest sent;
        store.inTransaction([&](StoreLink& link) { sent = copyTableToTeam(file, table, link, job); });
        store.write("ANALYZE " + table.table);
        if (digestOfStoredTable(store, table, job) != sent)
            fail(ErrorKind::Environment, store.identity(), Text::tr("The copy of %1 differs.").arg(table.table));
        // No number is given twice, even if its load or task was removed.
        if (!table.id.isEmpty())
            store.write("SELECT setval(" + sequenceOf(table) + ", $1, false)",
                        {1 + std::max(file.integer("SELECT max(rowid) FROM " + table.table),
                                      file.integer("SELECT seq FROM sqlite_sequence WHERE name = ?", {table.table}))});
    }
    store.write("UPDATE workspace SET id = $1", {file.text("SELECT id FROM workspace")});
}

void copyHistoryToFile(TeamStore& store, SqliteDatabase& file, const Job& job) {
    SqliteTransaction transaction(file);
    for (const StoredRows& table : historyTables()) {
        job.advance(Text::tr("Copying history"), 0, 0);
        copyRowsToFile(store, table, file, job);
    }
    file.execute("INSERT INTO load_sources SELECT load, value ->> 'path', value ->> 'hash' FROM loads, "
                 "json_each(details, '$.sources'); DELETE FROM sqlite_sequence");
    for (const StoredRows& table : historyTables()) {
        if (table.table == "loads" || table.table == "tasks")
            file.execute(
                "INSERT INTO sqlite_sequence VALUES (?, ?)",
                {table.table,
                 store.read("SELECT last_value - (NOT is_called)::int FROM " + table.table + '_' + table.id + "_seq")
                     .at(0)
                     .integer(0)});
    }
    file.execute("UPDATE workspace SET id = ?", {store.read("SELECT id FROM workspace").at(0).text(0)});
    transaction.commit();
}

} // namespace studio
