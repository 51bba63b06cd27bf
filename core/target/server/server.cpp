#include "core/target/server/server.h"

#include <numeric>

namespace studio {

const ServerColumn* ServerTableFacts::find(const QString& column) const {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const ServerColumn& candidate : columns) {
            if (candidate.name.compare(column, sensitivity) == 0)
                return &candidate;
        }
    }
    return nullptr;
}

void Server::begin() {
    link().run(beginSql());
    m_isInTransaction = true;
}

void Server::commit() {
    link().run(commitSql());
    m_isInTransaction = false;
}

qint64 Server::insert(const RowBatch& batch) {
    std::string sql = "INSERT INTO " + sqlName(batch.table).toStdString() + " (" + nameList(batch.columns) + ')' +
                      insertOptions() + " VALUES ";
    appendTuples(sql, batch, batch.allParts());
    return link().run(sql);
}

QString Server::quoteText(const QString& text) const {
    return QString::fromStdString(literal(Value::ofText(text.toStdString())));
}

std::string Server::nameList(const std::vector<const ServerColumn*>& columns) const {
    QStringList names;
    for (const ServerColumn* column : columns)
        names << quote(column->name);
    return names.join(", ").toStdString();
}

void Server::appendTuples(std::string& sql, const RowBatch& batch, const std::vector<int>& parts) const {
    for (const Values row : batch.rows) {
        char separator = '(';
        for (const int part : parts)
            appendCell(sql += std::exchange(separator, ','), batch.columns[size_t(part)]->asSent(row[size_t(part)]));
        sql += "),";
    }
    sql.pop_back();
}

void Server::appendQuoted(std::string& sql, std::string_view text) {
    sql += '\'';
    for (const char c : text) {
        if (c == '\'' || c == '\\')
            sql += c;
        sql += c;
    }
    sql += '\'';
}

std::vector<int> firstNumbers(size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

std::string Server::keyNames(const RowBatch& batch) const {
    std::vector<const ServerColumn*> columns;
    columns.reserve(batch.key.size());
    for (const int part : batch.key)
        columns.push_back(batch.columns[size_t(part)]);
    return '(' + nameList(columns) + ')';
}

} // namespace studio
