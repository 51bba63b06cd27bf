#include "core/target/server/server_table.h"

#include "core/base/text.h"
#include "core/target/cascades.h"
#include "core/target/server/server_schema.h"
#include "core/target/server/sifting.h"
#include "core/target/unfit_table.h"

#include <unordered_map>

namespace studio {
namespace {

// PostgreSQL cannot index about 2,700 bytes, and only an index that is already there refuses just that row.
constexpr size_t safeKeyBytes = 2000;

class ServerTable : public TargetTable {
public:
    ServerTable(Server& server, TableShape shape, ServerTableFacts facts, Activity& activity)
        : m_server(server), m_shape(std::move(shape)), m_activity(activity) {
        adopt(std::move(facts));
    }

    QString identity() const override { return m_facts.identity(); }
    bool exists() const override { return m_facts.exists; }
    QStringList missingColumns() const override { return m_missing; }
    QStringList otherColumns() const override { return m_others; }
    std::vector<ForeignKey> foreignKeys() override { return m_server.foreignKeys(&m_facts); }
    QList<QStringList> uniqueKeys() override { return m_facts.uniqueKeys; }
    QStringList completion() const override { return serverCompletion(m_server, m_shape, m_facts); }

    qint64 countRows() override {
        return exists() ? m_server.link().text("SELECT count(*)" + fromClause() + whereInScope()).toLongLong() : 0;
    }

    void scanKeys(const Visit& visit) override { select(m_shape.keyNames(), fromClause() + whereInScope(), visit); }
    void scanWholeRows(const Visit& visit) override {
        select(m_shape.columnNames() + m_others, fromClause() + whereInScope(), visit);
    }

    // The server's collation may find ABC for abc, so the keys that come back are compared again here.
    void findRows(Values keys, bool whole, const Found& found) override {
        if (!exists())
            return;
        const std::vector<const ServerColumn*> columns = columnsNamed(m_shape.keyNames());
        const std::vector<int> parts = firstNumbers(columns.size());
        std::vector<Values> asked;
        std::unordered_map<std::string, size_t> indexOf;
        for (size_t first = 0; first < keys.size(); first += parts.size()) {
            const Values key = keys.subspan(first, parts.size());
            if (misfitIn(key, columns).isNull())
                asked.push_back(key);
            indexOf.emplace(encodedKey(key, parts), first / parts.size());
        }
        const QString inScope =
            m_shape.scope.isEmpty() ? "1" : "CASE WHEN " + m_shape.scopeCondition() + " THEN 1 ELSE 0 END";
        const QString locking = m_server.isInTransaction() ? m_server.lockingClause() : "";
        // A key that the server refuses even to compare is not in the table.
        siftRows(m_server, asked, [&](std::span<const Values> some) {
            const QString condition = QString::fromStdString(m_server.hasKeyIn({m_facts, columns, parts, some}));
            select(m_shape.columnNames() + (whole ? m_others : QStringList()),
                   ", " + inScope + fromClause() + " WHERE " + condition + locking, [&](Values row) {
                       if (const auto index = indexOf.find(encodedKey(row, m_shape.key)); index != indexOf.end())
                           found(index->second, row.first(row.size() - 1), row.back().integer != 0);
                   });
        });
    }

    // Inside the transaction, a new column would block PostgreSQL's readers until the commit.
    void complete() override {
        const QStringList statements = completion();
        if (statements.isEmpty())
            return;
        const bool pauses = m_server.isInTransaction() && (exists() || !m_server.createsInTransaction());
        if (pauses)
            m_server.commit();
        m_server.link().run(statements.front().toStdString());
        if (pauses)
            m_server.begin();
        m_isNew = !exists();
        if (m_isNew)
            m_activity.writtenTables << m_facts.name;
        m_keyStatement = statements.value(1);
        adopt(m_server.inspect(m_facts.schema, m_facts.name));
    }

    std::vector<Refusal> write(Write write, Values cells, const QStringList& extraColumns) override {
        m_activity.writtenTables << m_facts.name;
        if (write == Write::Delete)
            m_activity.tablesDeletedFrom << m_facts.name;
        if (write == Write::Update && !m_activity.updatedTables.contains({m_facts.name, m_shape.keyNames()}))
            m_activity.updatedTables.emplace_back(m_facts.name, m_shape.keyNames());
        const std::vector<const ServerColumn*> columns = columnsNamed(m_shape.columnNames() + extraColumns);
        std::vector<Refusal> refusals;
        std::vector<Values> rows;
        for (size_t first = 0; first < cells.size(); first += columns.size()) {
            const Values row = cells.subspan(first, columns.size());
            if (QString misfit =
                    write == Write::Delete ? QString() : misfitIn(row.first(m_shape.columns.size()), columns);
                !misfit.isNull())
                refusals.push_back({first / columns.size(), std::move(misfit), Obstacle::Values});
            else
                rows.push_back(row);
            if (m_isNew && keyBytes(row) > safeKeyBytes)
                finishWrites();
        }
        if (m_isNew && write == Write::Insert && m_server.stream({m_facts, columns, m_shape.key, rows}))
            return refusals;
        const auto writeSome = [&](std::span<const Values> some) {
            writeAllOrFail(write, {m_facts, columns, m_shape.key, some});
            ++m_activity.ownWrites;
        };
        for (Refusal& refusal : siftRows(m_server, rows, writeSome)) {
            refusal.row = size_t(rows[refusal.row].data() - cells.data()) / columns.size();
            refusals.push_back(std::move(refusal));
        }
        return refusals;
    }

    std::vector<Cascade> cascadesOf(Write write, Values cells) override {
        const auto selectRows = [this](const QStringList& pieces, Values values, const Visit& visit) {
            std::string sql;
            for (size_t index = 0; index < values.size(); ++index)
                m_server.appendCell(sql += pieces[qsizetype(index)].toStdString(), values[index]);
            const auto cursor = m_server.link().query(sql + pieces.back().toStdString());
            for (std::vector<Value> row; cursor->next(row);)
                visit(row);
        };
        if (!m_allForeignKeys)
            m_allForeignKeys = m_server.foreignKeys(nullptr);
        TableShape shape = m_shape;
        for (TableColumn& column : shape.columns) {
            if (const ServerColumn* real = m_facts.find(column.name))
                column.name = real->name;
        }
        return countCascades(
            {*m_allForeignKeys, [this](const QString& name) { return m_server.quote(name); }, selectRows}, identity(),
            shape, write, cells);
    }

    void finishWrites() override {
        m_isNew = false;
        if (!m_keyStatement.isEmpty())
            m_server.link().run(std::exchange(m_keyStatement, {}).toStdString());
    }

    void deleteAllRows() override {
        m_activity.writtenTables << m_facts.name;
        m_activity.tablesDeletedFrom << m_facts.name;
        m_server.link().run(("DELETE" + fromClause() + whereInScope()).toStdString());
        ++m_activity.ownWrites;
    }

private:
    void adopt(ServerTableFacts facts) {
        m_facts = std::move(facts);
        m_missing = m_shape.columnNames();
        m_missing.removeIf([this](const QString& name) { return !exists() || m_facts.find(name) != nullptr; });
        const std::vector<const ServerColumn*> mapped = columnsNamed(m_shape.columnNames());
        m_others.clear();
        for (const ServerColumn& column : m_facts.columns) {
            if (!column.isComputed && std::ranges::count(mapped, &column) == 0)
                m_others << column.name;
        }
        if (!exists() || m_shape.scope.isEmpty())
            return;
        if (const auto read =
                attempt([this] { m_server.link().rows("SELECT 1" + fromClause() + whereInScope() + " LIMIT 0"); });
            !read)
            failOnScope(m_shape, read.error());
    }

    std::vector<const ServerColumn*> columnsNamed(const QStringList& names) const {
        std::vector<const ServerColumn*> columns;
        for (const QString& name : names)
            columns.push_back(m_facts.find(name));
        return columns;
    }

    QString realName(const QString& name) const {
        const ServerColumn* column = m_facts.find(name);
        return m_server.quote(column != nullptr ? column->name : name);
    }

    QString fromClause() const {
        if (m_missing.isEmpty())
            return " FROM " + m_server.ownRowsOf(m_facts);
        // * would leave out invisible columns.
        QStringList columns;
        for (const ServerColumn& column : m_facts.columns)
            columns << m_server.quote(column.name);
        for (size_t index = 0; index < m_shape.columns.size(); ++index) {
            if (const QString& name = m_shape.columns[index].name; m_missing.contains(name))
                columns << m_server.nullOfType(m_server.declaredType(m_shape, index)) + " AS " + m_server.quote(name);
        }
        return " FROM (SELECT " + columns.join(", ") + " FROM " + m_server.ownRowsOf(m_facts) + ") AS " +
               m_server.quote(m_facts.name);
    }

    QString whereInScope() const { return m_shape.whereInScope(realName(m_shape.columns.back().name)); }

    // `rest` is the statement after those columns.
    void select(const QStringList& names, const QString& rest, const Visit& visit) {
        if (!exists())
            return;
        QStringList readings;
        std::vector<ColumnType> types;
        std::vector<size_t> spelledDecimals;
        for (const QString& name : names) {
            const auto mapped = std::ranges::find(m_shape.columns, name, &TableColumn::name);
            const bool isMapped = mapped != m_shape.columns.end();
            const ServerColumn column = m_missing.contains(name) ? ServerColumn() : *m_facts.find(name);
            readings << (isMapped || column.exactReading.isEmpty() ? column.reading : column.exactReading)
                            .arg(realName(name));
            if (!isMapped && column.kind == ServerKind::Decimal && !column.exactReading.isEmpty())
                spelledDecimals.push_back(types.size());
            types.push_back(isMapped ? mapped->type : ColumnType::Text);
        }
        const auto cursor = m_server.link().query(("SELECT " + readings.join(", ") + rest).toStdString());
        Arena arena;
        for (std::vector<Value> row; cursor->next(row); arena.clear()) {
            for (size_t column = 0; column < types.size(); ++column)
                row[column] = asMapped(row[column], types[column], arena);
            // They keep their needless zeros, and are numbers all the same.
            for (const size_t column : spelledDecimals) {
                if (!row[column].isNull() && isDigit(row[column].text.back()))
                    row[column].kind = Value::Kind::Decimal;
            }
            visit(row);
        }
    }

    static std::string encodedKey(Values row, const std::vector<int>& parts) {
        ByteWriter bytes;
        for (const int part : parts)
            encodeKeyPart(row[size_t(part)], bytes);
        return std::string(bytes.view());
    }

    size_t keyBytes(Values row) const {
        size_t bytes = 0;
        for (const int part : m_shape.key)
            bytes += row[size_t(part)].text.size();
        return bytes;
    }

    static QString misfitIn(Values row, const std::vector<const ServerColumn*>& columns) {
        for (size_t index = 0; index < row.size(); ++index) {
            if (QString misfit = columns[index]->misfitOf(row[index]); !misfit.isNull())
                return misfit;
        }
        return {};
    }

    QString whyNotUpdated(const RowBatch& batch) const {
        for (size_t index = 0; index < batch.columns.size(); ++index) {
            if (batch.columns[index]->isFixed && !m_shape.isKey(index))
                return Text::tr("the column %1 is GENERATED ALWAYS and cannot be changed, or a trigger skipped the row")
                    .arg(quoted(batch.columns[index]->name));
        }
        return Text::tr("the row is no longer in the table, or a trigger skipped it");
    }

    void writeAllOrFail(Write write, const RowBatch& batch) {
        const auto wanted = qint64(batch.rows.size());
        if (write == Write::Insert && m_server.insert(batch) < wanted)
            failAsRefused(Text::tr("a trigger skipped the row"));
        if (write == Write::Update && m_server.update(batch) < wanted)
            failAsRefused(whyNotUpdated(batch));
        if (write != Write::Delete)
            return;
        // A cascade may have deleted some of the rows already.
        const std::string rows = fromClause().toStdString() + " WHERE " + m_server.hasKeyIn(batch);
        if (m_server.link().run("DELETE" + rows) < wanted &&
            m_server.link().text("SELECT count(*)" + QString::fromStdString(rows)) != "0")
            failAsRefused(Text::tr("a trigger skipped the row"));
    }

    Server& m_server;
    TableShape m_shape;
    Activity& m_activity;
    ServerTableFacts m_facts;
    QStringList m_missing;
    QStringList m_others;
    std::optional<std::vector<ForeignKey>> m_allForeignKeys;
    bool m_isNew = false;   // it has no constraint yet
    QString m_keyStatement; // still to run
};

} // namespace

std::unique_ptr<TargetTable> openServerTable(Server& server, const TableShape& shape, ServerTableFacts facts,
                                             Activity& activity) {
    return std::make_unique<ServerTable>(server, shape, std::move(facts), activity);
}

} // namespace studio
