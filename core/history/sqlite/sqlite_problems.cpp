// The ProblemStore in studio.db, whose tables bad_rows and warn_rows people query themselves.
#include "core/base/text.h"
#include "core/history/fault_identity.h"
#include "core/history/problem_tables.h"
#include "core/history/sqlite/sqlite_history.h"
#include "core/read/piece.h"
#include "core/transform/sql_functions.h"

namespace studio {
namespace {

class SqliteProblemSink : public ProblemSink {
public:
    SqliteProblemSink(SqliteDatabase& database, const ProblemOrigin& origin)
        : m_database(database), m_bad(insertInto("bad_rows", origin)), m_warn(insertInto("warn_rows", origin)) {}
    ~SqliteProblemSink() override { m_database.rollBack(); }
    Q_DISABLE_COPY_MOVE(SqliteProblemSink)

    void add(ProblemKind kind, const ProblemEntry& entry) override {
        // Short transactions, so that other imports can write their history meanwhile.
        constexpr qint64 entriesPerTransaction = 20'000;
        if (m_unsaved++ == 0)
            m_database.execute("BEGIN IMMEDIATE");
        SqliteStatement& insert = kind == ProblemKind::Bad ? m_bad : m_warn;
        int parameter = 4;
        for (const qint64 number : {lineInPiece(entry.line), qint64(pieceOfLine(entry.line)), entry.rowNumber,
                                    entry.sourceHash, entry.firstLoad})
            insert.bind(++parameter, Value::ofInteger(number));
        insert.bind(++parameter, entry.key ? Value::ofText(*entry.key) : Value());
        insert.bind(++parameter, entry.column.empty() ? Value() : Value::ofText(entry.column));
        for (const std::string_view text : {entry.keyParts, entry.data, entry.reason, entry.cause, entry.file})
            insert.bind(++parameter, Value::ofText(text));
        insert.run();
        if (m_unsaved == entriesPerTransaction)
            flush();
    }

    void flush() override {
        if (std::exchange(m_unsaved, 0) > 0)
            m_database.execute("COMMIT");
    }

private:
    SqliteStatement insertInto(const QString& table, const ProblemOrigin& origin) {
        SqliteStatement insert =
            m_database.prepare("INSERT INTO " + table +
                               " (load, import_name, file_index, generation, line, piece, row_number, source_hash, "
                               "first_load, row_key, column_name, key_parts, data, reason, cause, file) VALUES (" +
                               QStringList(16, "?").join(',') + ')');
        insert.bindAll({origin.load, origin.importName, origin.fileIndex, origin.generation});
        return insert;
    }

    SqliteDatabase& m_database;
    SqliteStatement m_bad;
    SqliteStatement m_warn;
    qint64 m_unsaved = 0;
};

class SqliteProblems : public ProblemStore {
public:
    SqliteProblems(std::shared_ptr<SqliteDatabase> database, QString path)
        : m_database(std::move(database)), m_path(std::move(path)) {}

    std::unique_ptr<ProblemSink> open(const ProblemOrigin& origin) override {
        return std::make_unique<SqliteProblemSink>(*m_database, origin);
    }

    void settle(const ProblemOrigin& origin) override {
        inBothTables("DELETE FROM %1 WHERE load = ? AND file_index = ? AND generation > ?",
                     {origin.load, origin.fileIndex, origin.generation});
        if (origin.generation > 0)
            m_database->execute(
                "DELETE FROM warn_rows WHERE load = ?1 AND file_index = ?2 AND row_number IN "
                "(SELECT row_number FROM bad_rows WHERE load = ?1 AND file_index = ?2 AND generation > 0)",
                {origin.load, origin.fileIndex});
    }

    void setImport(qint64 load, const QString& importName) override {
        inBothTables("UPDATE %1 SET import_name = ? WHERE load = ?", {importName, load});
    }

    void remove(qint64 load) override { inBothTables("DELETE FROM %1 WHERE load = ?", {load}); }

    std::vector<qint64> find(const ProblemQuery& query, const Job& job) override {
        // A connection of its own, which the job can interrupt and a person's condition cannot write through.
        SqliteDatabase database(m_path, job);
        return findProblemsIn(database, query);
    }

    std::vector<Problem> byId(ProblemKind kind, std::span<const qint64> ids) override {
        SqliteStatement row = m_database->prepare("SELECT file_index, line, row_number, key_parts, column_name, "
                                                  "reason, cause, data, first_load, piece FROM " +
                                                  problemTable(kind) + " WHERE rowid = ?");
        std::vector<Problem> problems;
        for (const qint64 id : ids) {
            if (row.bindAll({id}).step())
                problems.push_back({int(row.integer(0)), startOfPiece(row.integer(9)) + row.integer(1), row.integer(2),
                                    textsInJson(row.value(3).text), row.text(4), row.text(5), row.text(6),
                                    textsInJson(row.value(7).text), row.integer(8)});
        }
        return problems;
    }

    std::vector<ProblemGroup> groups(const ProblemQuery& query) override {
        SqliteStatement rows = m_database->prepare(
            "SELECT cause, column_name, count(*), sum(first_load = load) FROM " + problemTable(query.kind) +
            " WHERE load = ? AND ? IN (-1, file_index) GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2");
        std::vector<ProblemGroup> groups;
        for (rows.bindAll({query.load, query.fileIndex}); rows.step();)
            groups.push_back({rows.text(0), rows.text(1), rows.integer(2), rows.integer(3)});
        return groups;
    }

    void visitFirstLoads(ProblemKind kind, qint64 load, int fileIndex, const FirstLoadVisit& visit) override {
        SqliteStatement rows =
            m_database->prepare("SELECT source_hash, first_load, row_key, column_name, reason FROM " +
                                problemTable(kind) + " WHERE load = ? AND file_index = ?");
        for (rows.bindAll({load, fileIndex}); rows.step();) {
            visit(rows.integer(0), rows.integer(1));
            if (const Value key = rows.value(2); !key.isNull())
                visit(faultIdentity(key.text, rows.value(3).text, rows.value(4).text), rows.integer(1));
        }
    }

    QSet<qint64> badLines(qint64 load, int fileIndex) override {
        QSet<qint64> lines;
        SqliteStatement rows =
            m_database->prepare("SELECT line, piece FROM bad_rows WHERE load = ? AND file_index = ?");
        for (rows.bindAll({load, fileIndex}); rows.step();)
            lines << startOfPiece(rows.integer(1)) + rows.integer(0);
        return lines;
    }

    qint64 countWarnedOf(const ProblemOrigin& origin) override {
        return m_database->integer(
            "SELECT count(DISTINCT row_number) FROM warn_rows WHERE load = ?1 AND file_index = ?2 AND row_number IN "
            "(SELECT row_number FROM bad_rows WHERE load = ?1 AND file_index = ?2 AND generation = ?3)",
            {origin.load, origin.fileIndex, origin.generation});
    }

private:
    void inBothTables(const QString& sql, const QVariantList& values) {
        for (const ProblemKind kind : {ProblemKind::Bad, ProblemKind::Warn})
            m_database->execute(sql.arg(problemTable(kind)), values);
    }

    std::shared_ptr<SqliteDatabase> m_database;
    QString m_path;
};

} // namespace

std::vector<qint64> findProblemsIn(SqliteDatabase& database, const ProblemQuery& query) {
    QStringList conditions{"load = ?"};
    QVariantList values{query.load};
    const auto add = [&](const QString& condition, const QVariantList& more) {
        conditions << condition;
        values << more;
    };
    if (query.fileIndex >= 0)
        add("file_index = ?", {query.fileIndex});
    if (query.group)
        add("cause = ? AND ifnull(column_name, '') = ?", {query.group->cause, query.group->column});
    if (query.age != ProblemQuery::Age::Any)
        add(query.age == ProblemQuery::Age::New ? "first_load = load" : "first_load <> load", {});
    if (!query.key.isEmpty())
        add("row_key = ?", {query.key});
    if (!query.search.isEmpty())
        add("(instr(lower(reason), lower(?)) OR EXISTS (SELECT 1 FROM json_each(data) WHERE instr(lower(value), "
            "lower(?))))",
            {query.search, query.search});

    database.execute("PRAGMA query_only = ON");
    addTextFunctions(database);
    // A person's condition stands outside, so that not even a stray bracket reaches the rows of another load.
    const QString filter = query.condition.trimmed().isEmpty() ? QString() : " WHERE (" + query.condition + "\n)";
    SqliteStatement rows = database.prepare("SELECT problem FROM (SELECT rowid AS problem, * FROM " +
                                            problemTable(query.kind) + " WHERE " + conditions.join(" AND ") + ')' +
                                            filter + " ORDER BY " + orderOf(query) + ", problem");
    std::vector<qint64> ids;
    for (rows.bindAll(values); rows.step();)
        ids.push_back(rows.integer(0));
    return ids;
}

void createProblemTable(SqliteDatabase& database, const QString& name) {
    database.execute("CREATE TABLE " + name + R"( (
        load INTEGER, import_name TEXT, file TEXT, line INTEGER, row_key TEXT, column_name TEXT, reason TEXT,
        cause TEXT, data TEXT, key_parts TEXT, file_index INTEGER, row_number INTEGER, source_hash INTEGER,
        first_load INTEGER, generation INTEGER, piece INTEGER))");
}

std::unique_ptr<ProblemStore> sqliteProblemStore(std::shared_ptr<SqliteDatabase> database, const QString& path) {
    return std::make_unique<SqliteProblems>(std::move(database), path);
}

} // namespace studio
