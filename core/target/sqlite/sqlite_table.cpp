#include "core/target/sqlite/sqlite_table.h"

#include "core/base/decimal.h"
#include "core/base/json.h"
#include "core/base/json_value.h"
#include "core/base/sql_text.h"
#include "core/base/text.h"
#include "core/target/cascades.h"
#include "core/target/picking.h"
#include "core/target/sqlite/sqlite_users_sql.h"
#include "core/target/unfit_table.h"

#include <cmath>
#include <map>
#include <sqlite3.h>

namespace studio {
namespace {

constexpr size_t cellsPerInsert = 1200;

Obstacle obstacleOfSqliteCode(int extendedCode) {
    switch (extendedCode) {
    case SQLITE_CONSTRAINT_CHECK:
    case SQLITE_CONSTRAINT_NOTNULL:
    case SQLITE_CONSTRAINT_DATATYPE:
    case SQLITE_MISMATCH:
    case SQLITE_TOOBIG: return Obstacle::Values;
    case SQLITE_CONSTRAINT_PRIMARYKEY:
    case SQLITE_CONSTRAINT_ROWID:
    case SQLITE_CONSTRAINT_UNIQUE: return Obstacle::Duplicate;
    case SQLITE_CONSTRAINT_FOREIGNKEY: return Obstacle::Reference;
    default: return Obstacle::Unknown;
    }
}

QStringList strictNames(QStringList names) {
    std::ranges::transform(names, names.begin(), strictName);
    return names;
}

class SqliteTable : public TargetTable {
public:
    SqliteTable(SqliteDatabase& database, TableShape shape, QString schema, OwnWrite& ownWrite)
        : m_database(database), m_shape(std::move(shape)), m_schema(std::move(schema)), m_ownWrite(ownWrite),
          m_facts(inspectSqliteTable(database, m_shape, m_schema)) {
        m_shape.scope = withStrictNames(m_shape.scope);
        validateScope();
    }

    QString identity() const override { return sqliteTableIdentity(m_shape.table); }
    bool exists() const override { return m_facts.exists; }
    QStringList missingColumns() const override { return m_facts.missingColumns; }
    QStringList otherColumns() const override { return m_facts.otherColumns; }
    std::vector<ForeignKey> foreignKeys() override { return sqliteForeignKeys(m_database, m_shape.table); }
    std::vector<ForeignKey> referringKeys() override { return keysTo(identity(), sqliteForeignKeys(m_database)); }
    QList<QStringList> uniqueKeys() override { return sqliteUniqueKeys(m_database, m_shape.table); }
    QStringList completion() const override { return sqliteCompletion(m_shape, m_facts, m_schema); }

    qint64 countRows() override {
        return exists() ? m_database.integer("SELECT count(*)" + fromClause() + whereInScope()) : 0;
    }

    void scanColumns(const std::vector<int>& mapped, const Visit& visit) override {
        scan(m_shape.narrowedTo(mapped).columnNames(), visit);
    }
    void scanWholeRows(const Visit& visit) override { scan(m_shape.columnNames() + otherColumns(), visit); }

    void findRows(Values keys, bool whole, const Found& found) override {
        if (!exists())
            return;
        const QStringList names = m_shape.columnNames() + (whole ? otherColumns() : QStringList());
        const std::vector<ColumnType> types = typesOf(names);
        // The scope takes the place of a part of the key, since a table may have as many columns as a query can.
        const auto scopeSlot = size_t(m_shape.key.front());
        QStringList selected = strictNames(names);
        selected[qsizetype(scopeSlot)] = m_shape.scope.isEmpty() ? "1" : m_shape.scopeCondition() + " IS TRUE";
        SqliteStatement statement = m_database.prepare("SELECT " + selected.join(", ") + fromClause() + whereKey());
        const size_t keySize = m_shape.key.size();
        // One read lock for all of them, instead of one each.
        m_database.execute("SAVEPOINT reading");
        for (size_t index = 0; index < keys.size() / keySize; ++index) {
            for (size_t part = 0; part < keySize; ++part)
                statement.bind(m_shape.key[part] + 1, keys[index * keySize + part]);
            if (statement.step()) {
                readRow(statement, types);
                m_row[scopeSlot] = keys[index * keySize];
                found(index, m_row, statement.integer(int(scopeSlot)) != 0);
            }
            statement.reset();
        }
        m_database.execute("RELEASE reading");
    }

    void complete() override {
        for (const QString& statement : completion())
            m_database.execute(statement);
        m_facts = inspectSqliteTable(m_database, m_shape, m_schema);
        validateScope();
    }

    std::vector<Refusal> write(Write write, Values cells, const QStringList& extraColumns) override {
        announce(write);
        const size_t width = m_shape.columns.size() + size_t(extraColumns.size());
        const size_t rowCount = cells.size() / width;
        const size_t together =
            write == Write::Insert && !needsEachRowChecked() ? std::max<size_t>(1, cellsPerInsert / width) : 1;
        SqliteStatement& single = prepared(write, extraColumns, 1);
        std::vector<Refusal> refusals;
        for (size_t first = 0; first < rowCount; first += together) {
            const size_t count = std::min(together, rowCount - first);
            const Values some = cells.subspan(first * width, count * width);
            if (count > 1 && count == together && !lacksRowId(some, width) &&
                !tryToRun(prepared(write, extraColumns, count), some))
                continue;
            for (size_t row = first; row < first + count; ++row) {
                if (auto refusal = writeOne(write, single, cells.subspan(row * width, width)))
                    refusals.emplace_back(std::move(*refusal)).row = row;
            }
        }
        return refusals;
    }

    std::vector<Cascade> cascadesOf(Write write, Values cells) override {
        const auto select = [this](const QStringList& pieces, Values values, const Visit& visit) {
            SqliteStatement statement = m_database.prepare(pieces.join('?'));
            for (size_t index = 0; index < values.size(); ++index)
                statement.bind(int(index) + 1, values[index]);
            const std::vector<ColumnType> types(size_t(statement.columnCount()), ColumnType::Text);
            while (statement.step())
                visit(readRow(statement, types));
        };
        return countCascades({sqliteForeignKeys(m_database), strictName, select}, identity(), m_shape, write, cells);
    }

    void deleteAllRows() override {
        announce(Write::Delete);
        SqliteStatement statement = m_database.prepare("DELETE FROM " + qualifiedName() + whereInScope());
        runBlamingData(m_database, statement);
    }

    // One statement writes them all, since foreign keys are checked at its end.
    void pickRows(Picked fate, const std::function<bool(Values)>& isPicked) override {
        if (!exists())
            return;
        const QStringList names = m_shape.columnNames() + otherColumns();
        const std::vector<ColumnType> types = typesOf(names);
        const QString address = sqliteRowAddress(m_database, m_shape.table);
        std::string picked;
        qint64 count = 0;
        for (SqliteStatement rows = m_database.prepare("SELECT " + strictNames(names).join(", ") + ", " + address +
                                                       fromClause() + whereInScope());
             rows.step();) {
            if (isPicked(readRow(rows, types)))
                appendJsonValue(picked += count++ == 0 ? '[' : ',', rows.value(int(types.size())));
        }
        if (count == 0)
            return;
        announce(fate == Picked::AreDeleted ? Write::Delete : Write::Update);
        SqliteStatement statement =
            m_database.prepare((fate == Picked::AreDeleted ? "DELETE FROM " + qualifiedName()
                                                           : "UPDATE OR ABORT " + qualifiedName() + " SET " +
                                                                 strictName(m_shape.columns.back().name) + " = NULL") +
                               " WHERE " + address + " IN (SELECT value FROM json_each(?))");
        statement.bind(1, Value::ofText(picked += ']'));
        runBlamingData(m_database, statement);
        if (m_facts.hasTriggers && sqlite3_changes64(m_database.handle()) < count)
            failAsNotAllPicked(m_shape);
    }

    QString scopeSql() const override { return m_shape.condition(sqliteSpelling()); }
    bool isConfined() const override { return !m_facts.confinement.isEmpty(); }

    std::vector<size_t> respellingColumns() const override { return m_facts.numericJsonColumns; }

    std::vector<Refusal> respell(size_t column, std::span<Value> values, Arena&) override {
        std::vector<Refusal> refusals;
        for (size_t row = 0; row < values.size(); ++row) {
            const std::string_view json = values[row].text;
            if (!json.empty() && (isDigit(json.front()) || json.front() == '-') &&
                std::ranges::count_if(json, isDigit) > realDigits)
                refusals.push_back(
                    {row, Text::tr("%1 has more digits than the column %2 keeps, which is %3")
                              .arg(quoted(values[row].toQString()), quoted(m_shape.columns[column].name), "NUMERIC")});
        }
        return refusals;
    }

    void rehearse(const std::vector<Write>& writes) override {
        if (sqlite3_db_readonly(m_database.handle(), "main") == 1)
            fail(ErrorKind::Environment, m_shape.table, Text::tr("The database's file cannot be written."));
        for (const Write write : completion().isEmpty() ? writes : std::vector<Write>()) {
            if (!m_shape.key.empty() || write == Write::Insert)
                prepared(write, {}, 1);
        }
    }

private:
    // A cascade within the table looks just like the write that sets it off, so then neither counts as its own.
    void announce(Write write) {
        const auto cascadesHere = [&](const ForeignKey& key) {
            const auto isRewritten = [&](const QString& column) {
                return !m_shape.keyNames().contains(column, Qt::CaseInsensitive);
            };
            if (key.parent != identity())
                return false;
            return write == Write::Delete ? key.onDelete != ForeignKey::Action::None
                                          : key.onUpdate != ForeignKey::Action::None &&
                                                std::ranges::any_of(key.parentColumns, isRewritten);
        };
        if (write == Write::Insert)
            m_ownWrite = {identity(), SQLITE_INSERT};
        else if (std::ranges::any_of(foreignKeys(), cascadesHere))
            m_ownWrite = {};
        else
            m_ownWrite = {identity(), write == Write::Update ? SQLITE_UPDATE : SQLITE_DELETE};
    }

    bool lacksRowId(Values cells, size_t width) const {
        for (size_t cell = m_facts.rowIdColumn.value_or(cells.size()); cell < cells.size(); cell += width) {
            if (cells[cell].isNull())
                return true;
        }
        return false;
    }

    QString qualifiedName() const { return m_schema + '.' + quoteName(m_shape.table); }

    QString fromClause() const {
        QString absent;
        for (const QString& name : m_facts.missingColumns)
            absent += ", NULL AS " + quoteName(name);
        return " FROM " + (absent.isEmpty() ? qualifiedName()
                                            : "(SELECT *" + absent + " FROM " + qualifiedName() + ") AS " +
                                                  quoteName(m_shape.table));
    }

    QString whereInScope() const { return whereAll({scopeSql()}); }

    // Column N is always parameter N + 1.
    QString equalsParameter(int column) const {
        return strictName(m_shape.columns[size_t(column)].name) + " = ?" + QString::number(column + 1);
    }

    // The index's collation finds the row; the binary one keeps abc apart from ABC.
    QString whereKey() const {
        QStringList conditions;
        for (size_t part = 0; part < m_shape.key.size(); ++part) {
            const QString collation = m_facts.keyCollations[qsizetype(part)];
            conditions << equalsParameter(m_shape.key[part]) + " COLLATE " + quoteName(collation);
            if (collation.toUpper() != "BINARY")
                conditions << equalsParameter(m_shape.key[part]) + " COLLATE BINARY";
        }
        return whereAll(conditions << m_facts.confinement);
    }

    void validateScope() {
        if (!exists() || m_shape.scope.isEmpty())
            return;
        if (const auto compiled = attempt([this] { m_database.prepare("SELECT 1" + fromClause() + whereInScope()); });
            !compiled)
            failOnScope(m_shape, compiled.error());
    }

    std::vector<ColumnType> typesOf(const QStringList& names) const {
        std::vector<ColumnType> types;
        for (const QString& name : names) {
            const auto mapped = std::ranges::find(m_shape.columns, name, &TableColumn::name);
            types.push_back(mapped == m_shape.columns.end() ? ColumnType::Text : mapped->type);
        }
        return types;
    }

    void scan(const QStringList& names, const Visit& visit) {
        if (!exists())
            return;
        const std::vector<ColumnType> types = typesOf(names);
        for (SqliteStatement statement =
                 m_database.prepare("SELECT " + strictNames(names).join(", ") + fromClause() + whereInScope());
             statement.step();)
            visit(readRow(statement, types));
    }

    // SQLite stores a number as an integer or a real as it sees fit.
    Values readRow(const SqliteStatement& statement, const std::vector<ColumnType>& types) {
        m_arena.clear();
        m_row.clear();
        for (const ColumnType type : types) {
            Value value = statement.value(int(m_row.size()));
            if (type == ColumnType::Real && value.kind == Value::Kind::Integer)
                value = Value::ofReal(value.toReal());
            else if (type == ColumnType::Decimal && value.isNumber() && std::isfinite(value.real))
                value = Value::ofDecimal(m_arena.copy(
                    value.kind == Value::Kind::Real ? Decimal::ofReal(value.real).toText() : value.toText()));
            else if (type == ColumnType::Json && !value.isNull())
                value = Value::ofText(m_arena.copy(canonicalJson(value.toText())));
            m_row.push_back(value);
        }
        return m_row;
    }

    QString statementText(Write write, const QStringList& extraColumns, size_t rowCount) const {
        // The table's own ON CONFLICT REPLACE would delete other rows silently. OR ABORT is kept for
        // such tables, since it also overrides what the statements of triggers ask for.
        const QString onConflict = m_facts.hasConflictClause ? "OR ABORT " : "";
        if (write == Write::Delete)
            return "DELETE FROM " + qualifiedName() + whereKey();
        if (write == Write::Insert) {
            const QStringList names = m_shape.columnNames() + extraColumns;
            const QString row = '(' + QStringList(names.size(), "?").join(',') + ')';
            return "INSERT " + onConflict + "INTO " + qualifiedName() + " (" + quoteNames(names) + ") VALUES " +
                   QStringList(qsizetype(rowCount), row).join(',');
        }
        QStringList assignments;
        for (int column = 0; column < int(m_shape.columns.size()); ++column) {
            if (!m_shape.isKey(size_t(column)) || m_shape.key.size() == m_shape.columns.size())
                assignments << equalsParameter(column);
        }
        return "UPDATE " + onConflict + qualifiedName() + " SET " + assignments.join(", ") + whereKey();
    }

    SqliteStatement& prepared(Write write, const QStringList& extraColumns, size_t rowCount) {
        SqliteStatement& statement = m_statements[{write, extraColumns, rowCount}];
        if (statement.handle() == nullptr)
            statement = m_database.prepare(statementText(write, extraColumns, rowCount));
        return statement;
    }

    std::optional<Refusal> tryToRun(SqliteStatement& statement, Values cells) {
        const int count = sqlite3_bind_parameter_count(statement.handle());
        for (int parameter = 1; parameter <= count; ++parameter)
            statement.bind(parameter, cells[size_t(parameter - 1)]);
        const int code = statement.tryStep() & 0xFF;
        statement.reset();
        if (code == SQLITE_DONE)
            return std::nullopt;
        // RAISE(ROLLBACK) ends the transaction, and with it the load.
        if ((code != SQLITE_CONSTRAINT && code != SQLITE_MISMATCH && code != SQLITE_TOOBIG) ||
            !m_database.isInTransaction())
            failBlamingData(m_database, statement);
        const Obstacle obstacle = obstacleOfSqliteCode(sqlite3_extended_errcode(m_database.handle()));
        // A trigger may have broken another table's CHECK.
        const bool isUnclear = obstacle == Obstacle::Values && m_facts.hasTriggers;
        return Refusal{.reason = m_database.lastError(), .obstacle = isUnclear ? Obstacle::Unknown : obstacle};
    }

    // A trigger can skip or half-write a row, and a deferred foreign key would object only at the commit.
    bool needsEachRowChecked() const { return m_facts.hasTriggers || m_facts.mayDeferForeignKeys; }

    bool breaksDeferredForeignKey() const {
        int isBroken = 0;
        int highest = 0;
        sqlite3_db_status(m_database.handle(), SQLITE_DBSTATUS_DEFERRED_FKS, &isBroken, &highest, 0);
        return isBroken != 0;
    }

    std::optional<Refusal> writeOne(Write write, SqliteStatement& statement, Values row) {
        if (write != Write::Delete && lacksRowId(row, row.size()))
            return Refusal{
                .reason =
                    Text::tr("the column %1 cannot be empty").arg(quoted(m_shape.columns[*m_facts.rowIdColumn].name)),
                .obstacle = Obstacle::Values};
        if (needsEachRowChecked())
            m_database.execute("SAVEPOINT one_row");
        // Mode replace breaks them all at once, and its rows mend them one by one.
        const bool watchesDeferred = m_facts.mayDeferForeignKeys && !breaksDeferredForeignKey();
        std::optional<Refusal> refusal = tryToRun(statement, row);
        // A cascade may have deleted the row already.
        if (!refusal && sqlite3_changes(m_database.handle()) == 0 && (write != Write::Delete || isStillThere(row)))
            refusal = {.reason = m_facts.hasTriggers ? Text::tr("a trigger skipped the row")
                                                     : Text::tr("the row is no longer in the table")};
        if (!refusal && watchesDeferred && breaksDeferredForeignKey())
            refusal = {.reason = "FOREIGN KEY constraint failed", .obstacle = Obstacle::Reference};
        if (needsEachRowChecked())
            m_database.execute(refusal ? "ROLLBACK TO one_row; RELEASE one_row" : "RELEASE one_row");
        return refusal;
    }

    bool isStillThere(Values row) {
        SqliteStatement statement = m_database.prepare("SELECT 1" + fromClause() + whereKey());
        for (const int column : m_shape.key)
            statement.bind(column + 1, row[size_t(column)]);
        return statement.step();
    }

    SqliteDatabase& m_database;
    TableShape m_shape;
    QString m_schema;
    OwnWrite& m_ownWrite;
    SqliteTableFacts m_facts;
    std::map<std::tuple<Write, QStringList, size_t>, SqliteStatement> m_statements;
    std::vector<Value> m_row;
    Arena m_arena;
};

} // namespace

std::unique_ptr<TargetTable> openSqliteTable(SqliteDatabase& database, const TableShape& shape, const QString& schema,
                                             OwnWrite& ownWrite) {
    return std::make_unique<SqliteTable>(database, shape, schema, ownWrite);
}

} // namespace studio
