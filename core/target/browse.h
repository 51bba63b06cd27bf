// Looks into a database without changing it. Each function connects anew, blocks, and can be called from any thread.
#pragma once

#include "core/target/connection.h"

namespace studio {

struct TablePage {
    std::vector<std::string> rows; // encoded, with the columns of the table's description
    QByteArray next;               // where the following page starts; empty after the last
};

// Returns the database's name and version, such as "PostgreSQL 15.4".
QString testConnection(const Connection& connection, const Job& job = {});
// Each as a definition's "table" would name it.
QStringList listTables(const Connection& connection, const Job& job = {});
// Empty if there is no such table.
std::optional<TableDescription> describeTable(const Connection& connection, const QString& table, const Job& job = {});
// What a load would run to create the table or add its columns. Fails as the load would if the table is unfit.
QStringList ddlOfLoad(const Connection& connection, const TableShape& shape, const Job& job = {});
// The same for the file's history table, if it has one.
QStringList ddlOfHistory(const Connection& connection, const FilePlan& file, const Job& job = {});
qint64 countTableRows(const Connection& connection, const QString& table, const Job& job = {});
std::unique_ptr<RowCursor> readWholeTable(const Connection& connection, const TableDescription& table, const Job& job);
// In the order of its pages.
std::unique_ptr<RowCursor> readTableInOrder(const Connection& connection, const TableDescription& table,
                                            const Job& job);
// `start` is empty, or an earlier page's `next`.
TablePage readTablePage(const Connection& connection, const QString& table, const QByteArray& start, int rowCount,
                        const Job& job = {});

} // namespace studio
