#include "core/target/server/server_table.h"

#include "core/base/text.h"
#include "core/target/cascades.h"
#include "core/target/picking.h"
#include "core/target/server/respelling.h"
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
    std::vector<ForeignKey> referringKeys() override { return keysTo(identity(), m_server.foreignKeys(nullptr)); }
    QList<QStringList> uniqueKeys() override { return m_facts.uniqueKeys; }
    QStringList completion() const override { return serverCompletion(m_server, m_shape, m_facts); }

    qint64 countRows() override {
        return exists() ? m_server.link().text("SELECT count(*)" + fromClause() + whereInScope()).toLongLong() : 0;
    }

    void scanColumns(const std::vector<int>& mapped, const Visit& visit) override {
        select(m_shape.narrowedTo(mapped).columnNames(), fromClause() + whereInScope(), visit);
    }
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
        siftByKey(m_server, asked, [&](std::span<const Values> some) {
            const QString condition = QString::fromStdString(m_server.hasKeyIn({m_facts, columns, parts, some}));
            select(m_shape.columnNames() + (whole ? m_others : QStringList()),
                   ", " + inScope + fromClause() + whereAll({condition, confinement()}) + locking, [&](Values row) {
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
        announce(write);
        const std::vector<const ServerColumn*> columns = columnsNamed(m_shape.columnNames() + extraColumns);
        Arena arena;
        std::vector<Value> withArrays;
        cells = spellingArrays(cells, columns, withArrays, arena);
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
            writeAllOrFail(write, {m_facts, columns, m_shape.key, some, m_confinement});
            ++m_activity.ownWrites;
        };
        for (Refusal& refusal : (write == Write::Insert ? siftRows : siftByKey)(m_server, rows, writeSome)) {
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
        for (const ServerColumn* column : columnsNamed(m_shape.columnNames())) {
            if (column->maySetSequence && m_activity.writtenTables.contains(m_facts.name))
                m_server.advanceSequence(m_facts, *column);
        }
    }

    void deleteAllRows() override {
        announce(Write::Delete);
        m_server.link().run(("DELETE" + fromClause() + whereInScope()).toStdString());
        ++m_activity.ownWrites;
    }

    void pickRows(Picked fate, const std::function<bool(Values)>& isPicked) override {
        // Each statement reads all rows in scope, so it takes as many addresses as a packet holds.
        constexpr size_t addressesAtOnce = 200'000;
        std::vector<std::string> addresses;
        select(m_shape.columnNames() + m_others, ", " + m_server.rowAddress(m_facts) + fromClause() + whereInScope(),
               [&](Values row) {
                   if (isPicked(row.first(row.size() - 1)))
                       addresses.emplace_back(row.back().text);
               });
        std::ranges::sort(addresses);
        for (auto first = addresses.begin(); first != addresses.end();) {
            const auto last = first + std::min<ptrdiff_t>(addressesAtOnce, addresses.end() - first) - 1;
            const auto end = std::upper_bound(last, addresses.end(), *last);
            writeAt(fate, {std::exchange(first, end), end});
        }
    }

    QString scopeSql() const override { return m_shape.condition(serverSpelling(m_server, m_facts)); }
    bool isConfined() const override { return !m_confinement.empty(); }

    std::vector<size_t> respellingColumns() const override {
        std::vector<size_t> indexes;
        for (size_t index = 0; index < m_shape.columns.size(); ++index) {
            const ServerColumn* column = m_facts.find(m_shape.columns[index].name);
            if (column != nullptr && column->respells(m_shape.columns[index].type))
                indexes.push_back(index);
        }
        return indexes;
    }

    std::vector<Refusal> respell(size_t index, std::span<Value> values, Arena& arena) override {
        const TableColumn& mapped = m_shape.columns[index];
        return respellOnServer(m_server, *m_facts.find(mapped.name), mapped.type, values, arena);
    }

    void rehearse(const std::vector<Write>& writes) override {
        if (const QStringList statements = completion(); !statements.isEmpty())
            m_server.rehearseCompletion(m_facts, statements);
        if (exists())
            rehearseWrites(m_server, m_facts, m_shape, writes);
    }

    QStringList cautions() const override {
        QStringList all;
        for (const ServerColumn* column : columnsNamed(m_shape.columnNames())) {
            if (column != nullptr && !column->sequence.isEmpty() && !column->maySetSequence)
                all << Text::tr(
                           "This user may not move the sequence %1 above the ids that are loaded into %2, so a later "
                           "INSERT may fail. Grant SELECT and UPDATE on it.")
                           .arg(column->sequence, quoted(column->name));
        }
        return all;
    }

private:
    void announce(Write write) {
        m_activity.writtenTables << m_facts.name;
        if (write == Write::Delete)
            m_activity.tablesDeletedFrom << m_facts.name;
        if (write == Write::Update && !m_activity.updatedTables.contains({m_facts.name, m_shape.keyNames()}))
            m_activity.updatedTables.emplace_back(m_facts.name, m_shape.keyNames());
    }

    QString confinement() const { return QString::fromStdString(m_confinement); }

    Values spellingArrays(Values cells, const std::vector<const ServerColumn*>& columns, std::vector<Value>& copy,
                          Arena& arena) const {
        for (size_t index = 0; index < m_shape.columns.size(); ++index) {
            if (!columns[index]->isArray || m_shape.columns[index].type != ColumnType::Json)
                continue;
            if (copy.empty())
                copy.assign(cells.begin(), cells.end());
            for (size_t cell = index; cell < copy.size(); cell += columns.size()) {
                if (const auto literal = arrayLiteralOf(copy[cell].text))
                    copy[cell].text = arena.copy(*literal);
            }
        }
        return copy.empty() ? cells : copy;
    }

    // The addresses are sorted. Rows that are alike in everything may share one, so those that were not picked are put
    // back.
    void writeAt(Picked fate, std::span<const std::string> addresses) {
        const QString address = m_server.rowAddress(m_facts);
        QString list;
        for (const std::string& one : addresses)
            list += (list.isEmpty() ? "'" : ",'") + toQString(one) + '\'';
        const QString where = whereAll({scopeSql(), address + " IN (" + list + ')'});
        ByteWriter twins;
        std::unordered_map<std::string, ptrdiff_t> seen;
        if (fate == Picked::AreDeleted && m_facts.rowId.isEmpty()) {
            select(m_shape.columnNames() + m_others, ", " + address + fromClause() + where, [&](Values row) {
                const std::string own(row.back().text);
                if (++seen[own] > std::ssize(std::ranges::equal_range(addresses, own)))
                    encodeRow(row.first(row.size() - 1), twins);
            });
        }
        announce(fate == Picked::AreDeleted ? Write::Delete : Write::Update);
        const QString start = fate == Picked::AreDeleted ? "DELETE" + fromClause()
                                                         : "UPDATE " + m_server.ownRowsOf(m_facts) + " SET " +
                                                               realName(m_shape.columns.back().name) + " = NULL";
        const qint64 written = m_server.link().run((start + where).toStdString());
        ++m_activity.ownWrites;
        std::vector<Value> cells;
        decodeRow(twins.view(), cells);
        // A cascade may have deleted some of the rows already.
        const bool isShort = written < std::ssize(addresses) && keysTo(identity(), foreignKeys()).empty();
        if (isShort || (!cells.empty() && !write(Write::Insert, cells, m_others).empty()))
            failAsNotAllPicked(m_shape);
    }

    void adopt(ServerTableFacts facts) {
        m_facts = std::move(facts);
        m_confinement = confinementOf(m_server, m_shape, m_facts).value_or(QString()).toStdString();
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

    QString realName(const QString& name) const { return serverSpelling(m_server, m_facts).name(name); }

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

    QString whereInScope() const { return whereAll({scopeSql()}); }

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
            readings << column.readingAs(isMapped ? std::optional(mapped->type) : std::nullopt).arg(realName(name));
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
        const std::string rows = fromClause().toStdString() + " WHERE " + m_server.hasKeyIn(batch) +
                                 (isConfined() ? " AND " + m_confinement : "");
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
    std::string m_confinement;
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
