// The ProblemStore of a team, whose tables bad_rows and warn_rows people query themselves.
#include "core/history/fault_identity.h"
#include "core/history/postgresql/history_transfer.h"
#include "core/history/postgresql/team_history.h"
#include "core/history/problem_tables.h"
#include "core/history/sqlite/sqlite_history.h"
#include "core/read/piece.h"

namespace studio {
namespace {

class TeamProblemSink : public ProblemSink {
public:
    TeamProblemSink(TeamStore& store, const ProblemOrigin& origin, const Job& job)
        : m_store(store), m_origin(origin), m_importName(origin.importName.toStdString()), m_job(job) {}

    void add(ProblemKind kind, const ProblemEntry& entry) override {
        CopiedRows& rows = m_rows[size_t(kind)];
        rows.add(m_origin.load);
        rows.add(m_importName);
        rows.add(entry.file);
        rows.add(lineInPiece(entry.line));
        entry.key ? rows.add(*entry.key) : rows.addNull();
        entry.column.empty() ? rows.addNull() : rows.add(entry.column);
        for (const std::string_view text : {entry.reason, entry.cause, entry.data, entry.keyParts})
            rows.add(text);
        for (const qint64 number : {qint64(m_origin.fileIndex), entry.rowNumber, entry.sourceHash, entry.firstLoad,
                                    qint64(m_origin.generation), qint64(pieceOfLine(entry.line))})
            rows.add(number);
        rows.endRow();
        if (rows.isFull())
            flush();
    }

    void flush() override {
        for (const ProblemKind kind : {ProblemKind::Bad, ProblemKind::Warn}) {
            CopiedRows& rows = m_rows[size_t(kind)];
            if (!rows.data().empty())
                m_store.inTransaction(
                    [&](StoreLink& link) { link.copy(problemTable(kind) + " (" + problemColumns + ')', rows, m_job); },
                    m_job);
            rows.clear();
        }
    }

private:
    TeamStore& m_store;
    ProblemOrigin m_origin;
    std::string m_importName;
    const Job& m_job;
    std::array<CopiedRows, 2> m_rows;
};

class TeamProblems : public ProblemStore {
public:
    TeamProblems(std::shared_ptr<TeamStore> store, Job job) : m_store(std::move(store)), m_job(std::move(job)) {}

    std::unique_ptr<ProblemSink> open(const ProblemOrigin& origin) override {
        return std::make_unique<TeamProblemSink>(*m_store, origin, m_job);
    }

    void settle(const ProblemOrigin& origin) override {
        inBothTables("DELETE FROM %1 WHERE load = $1 AND file_index = $2 AND generation > $3",
                     {origin.load, origin.fileIndex, origin.generation});
        if (origin.generation > 0)
            m_store->write("DELETE FROM warn_rows WHERE load = $1 AND file_index = $2 AND " + turnedOutBad("> 0"),
                           {origin.load, origin.fileIndex}, m_job);
    }

    void setImport(qint64 load, const QString& importName) override {
        inBothTables("UPDATE %1 SET import_name = $1 WHERE load = $2", {importName, load});
    }

    void remove(qint64 load) override { inBothTables("DELETE FROM %1 WHERE load = $1", {load}); }

    std::vector<qint64> find(const ProblemQuery& query, const Job& job) override {
        QStringList conditions{"load = " + QString::number(query.load)};
        if (query.fileIndex >= 0)
            conditions << "file_index = " + QString::number(query.fileIndex);
        if (query.group)
            conditions << "cause = " + storeLiteral(query.group->cause)
                       << "coalesce(column_name, '') = " + storeLiteral(query.group->column);
        if (query.age != ProblemQuery::Age::Any)
            conditions << (query.age == ProblemQuery::Age::New ? "first_load = load" : "first_load <> load");
        if (!query.key.isEmpty())
            conditions << "row_key = " + storeLiteral(query.key);
        if (!query.search.isEmpty() || !query.condition.trimmed().isEmpty())
            return findInCopy(query, conditions.join(" AND "), job);
        std::vector<qint64> ids;
        for (const StoreRow& row :
             m_store->read("SELECT problem FROM " + problemTable(query.kind) + " WHERE " + conditions.join(" AND ") +
                               " ORDER BY " + orderOf(query, " COLLATE \"C\"") + ", problem",
                           {}, job))
            ids.push_back(row.integer(0));
        return ids;
    }

    std::vector<Problem> byId(ProblemKind kind, std::span<const qint64> ids) override {
        QStringList asked;
        for (const qint64 id : ids)
            asked << QString::number(id);
        std::vector<Problem> problems;
        for (const StoreRow& row :
             read("SELECT file_index, line, row_number, key_parts, column_name, reason, cause, data, first_load, piece "
                  "FROM unnest($1::bigint[]) WITH ORDINALITY asked (problem, place) JOIN " +
                      problemTable(kind) + " USING (problem) ORDER BY place",
                  {asked}))
            problems.push_back({int(row.integer(0)), startOfPiece(row.integer(9)) + row.integer(1), row.integer(2),
                                textsInJson(row.view(3)), row.text(4), row.text(5), row.text(6),
                                textsInJson(row.view(7)), row.integer(8)});
        return problems;
    }

    std::vector<ProblemGroup> groups(const ProblemQuery& query) override {
        std::vector<ProblemGroup> groups;
        for (const StoreRow& row :
             read("SELECT cause COLLATE \"C\", coalesce(column_name, '') COLLATE \"C\", count(*), count(*) FILTER "
                  "(WHERE "
                  "first_load = load) FROM " +
                      problemTable(query.kind) +
                      " WHERE load = $1 AND $2 IN (-1, file_index) GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2",
                  {query.load, query.fileIndex}))
            groups.push_back({row.text(0), row.text(1), row.integer(2), row.integer(3)});
        return groups;
    }

    void visitFirstLoads(ProblemKind kind, qint64 load, int fileIndex, const FirstLoadVisit& visit) override {
        visitStoredRows(*m_store,
                        {problemTable(kind), "problem", "source_hash, first_load, row_key, column_name, reason",
                         ofFile(load, fileIndex)},
                        m_job, [&](const StoreRow& row) {
                            visit(row.integer(1), row.integer(2));
                            if (!row.isNull(3))
                                visit(faultIdentity(row.view(3), row.view(4), row.view(5)), row.integer(2));
                        });
    }

    QSet<qint64> badLines(qint64 load, int fileIndex) override {
        QSet<qint64> lines;
        visitStoredRows(*m_store, {"bad_rows", "problem", "line, piece", ofFile(load, fileIndex)}, m_job,
                        [&](const StoreRow& row) { lines << startOfPiece(row.integer(2)) + row.integer(1); });
        return lines;
    }

    qint64 countWarnedOf(const ProblemOrigin& origin) override {
        return read("SELECT count(DISTINCT row_number) FROM warn_rows WHERE load = $1 AND file_index = $2 AND " +
                        turnedOutBad("= $3"),
                    {origin.load, origin.fileIndex, origin.generation})
            .at(0)
            .integer(0);
    }

private:
    static QString ofFile(qint64 load, int fileIndex) {
        return QString("load = %1 AND file_index = %2").arg(load).arg(fileIndex);
    }

    // The planner knows nothing yet of a new load's rows, and would join them in quadratic time. IS TRUE makes it hash.
    static QString turnedOutBad(const QString& generation) {
        return "(row_number IN (SELECT row_number FROM bad_rows WHERE load = $1 AND file_index = $2 AND generation " +
               generation + ")) IS TRUE";
    }

    StoreRows read(const QString& sql, const QVariantList& values) { return m_store->read(sql, values, m_job); }

    void inBothTables(const QString& sql, const QVariantList& values) {
        m_store->write("WITH bad AS (" + sql.arg("bad_rows") + ") " + sql.arg("warn_rows"), values, m_job);
    }

    // A person's condition is SQLite's SQL in every workspace, and must not run in the store with this seat's rights.
    std::vector<qint64> findInCopy(const ProblemQuery& query, const QString& condition, const Job& job) {
        SqliteDatabase copy(SqliteDatabase::inMemory, job);
        // An empty name makes a database that spills to a temporary file.
        copy.execute("ATTACH '' AS spill");
        createProblemTable(copy, "spill." + problemTable(query.kind));
        SqliteTransaction transaction(copy);
        copyRowsToFile(*m_store, {problemTable(query.kind), "problem", problemColumns, condition}, copy, job);
        transaction.commit();
        return findProblemsIn(copy, query);
    }

    std::shared_ptr<TeamStore> m_store;
    Job m_job;
};

} // namespace

std::unique_ptr<ProblemStore> teamProblemStore(std::shared_ptr<TeamStore> store, const Job& job) {
    return std::make_unique<TeamProblems>(std::move(store), job);
}

} // namespace studio
