#include "core/target/connection.h"
#include "tests/support/database_test.h"

#include <random>

namespace studio::tests {

class ConstraintsTest : public DatabaseTest {
    Q_OBJECT

    // The table t of id and code, inside a transaction.
    struct OpenTable {
        explicit OpenTable(const TestWorkspace& studio) : stager(Connection(studio.workspace, "target").open({})) {
            stager->begin({shape});
            table = stager->openTable(shape);
        }

        // "TABLE=ROWS" for each.
        QString cascadesOf(Write write, const std::vector<int>& numbers) const {
            QStringList all;
            for (const Cascade& cascade : table->cascadesOf(write, cellsOf(numbers)))
                all << cascade.table.section('.', -1) + '=' + QString::number(cascade.rows.value_or(-1));
            return all.join(' ');
        }

        TableShape shape{
            .table = "t", .columns = {{"ID", ColumnType::Integer}, {"code", ColumnType::Integer}}, .key = {0}};
        std::unique_ptr<Stager> stager;
        std::unique_ptr<TargetTable> table;
    };

    static std::vector<Value> cellsOf(const std::vector<int>& numbers) {
        std::vector<Value> cells;
        std::ranges::transform(numbers, std::back_inserter(cells), Value::ofInteger);
        return cells;
    }

    static void prepare(const TestWorkspace& studio, const QString& script) { studio.sqlEach(script.split(';')); }

private slots:
    void initTestCase_data() { addDrivers(); }

    void deletesAreFollowedAndEachRowCountsOnce() {
        const TestWorkspace studio(server());
        prepare(studio, R"(
            CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER);
            CREATE TABLE orders (n INTEGER PRIMARY KEY, t INTEGER, follows INTEGER,
                                 FOREIGN KEY (t) REFERENCES t (id) ON DELETE CASCADE,
                                 FOREIGN KEY (follows) REFERENCES orders (n) ON DELETE CASCADE);
            CREATE TABLE items (n INTEGER, t INTEGER, FOREIGN KEY (n) REFERENCES orders (n) ON DELETE CASCADE,
                                FOREIGN KEY (t) REFERENCES t (id) ON DELETE SET NULL);
            CREATE TABLE notes (n INTEGER PRIMARY KEY, t INTEGER, FOREIGN KEY (t) REFERENCES t (id) ON DELETE SET NULL);
            CREATE TABLE spared (n INTEGER, t INTEGER, FOREIGN KEY (n) REFERENCES notes (n) ON DELETE CASCADE,
                                 FOREIGN KEY (t) REFERENCES t (id));
            INSERT INTO t VALUES (1, 0), (2, 0), (3, 0);
            INSERT INTO orders VALUES (10, 1, NULL), (11, 2, 10), (12, 2, NULL);
            UPDATE orders SET follows = 11 WHERE n = 10;
            INSERT INTO items VALUES (10, 1), (10, 1), (11, 2), (12, 1), (12, 2);
            INSERT INTO notes VALUES (20, 1);
            INSERT INTO spared VALUES (20, 3))");
        const OpenTable open(studio);
        QCOMPARE(open.cascadesOf(Write::Delete, {1, 0}), "items=4 notes=1 orders=2");
        QCOMPARE(open.cascadesOf(Write::Delete, {3, 0}), "");
        std::vector<int> many;
        for (int id = 1500; id > 0; --id)
            many.insert(many.end(), {id, 0});
        QCOMPARE(open.cascadesOf(Write::Delete, many), "items=5 notes=1 orders=3");
        QCOMPARE(open.table->countRows(), 3);
    }

    void anUpdateCascadesOnlyWhereItChangesWhatIsReferredTo() {
        const TestWorkspace studio(server());
        prepare(studio, R"(
            CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER UNIQUE);
            CREATE TABLE by_id (t INTEGER, FOREIGN KEY (t) REFERENCES t (id) ON UPDATE CASCADE);
            CREATE TABLE by_code (code INTEGER UNIQUE, FOREIGN KEY (code) REFERENCES t (code) ON UPDATE CASCADE);
            CREATE TABLE further (code INTEGER, FOREIGN KEY (code) REFERENCES by_code (code) ON UPDATE SET NULL);
            INSERT INTO t VALUES (1, 10), (2, 20);
            INSERT INTO by_id VALUES (1), (2);
            INSERT INTO by_code VALUES (10), (20);
            INSERT INTO further VALUES (10), (10), (20))");
        QCOMPARE(OpenTable(studio).cascadesOf(Write::Update, {1, 11, 2, 20}), "by_code=1 further=2");
    }

    void partitionsCountOnceAndHiddenRowsAreUnknown() {
        if (driver() != "postgresql")
            QSKIP("Only PostgreSQL has foreign keys between partitions, and row security.");
        const TestWorkspace studio(server());
        prepare(studio, R"(
            CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER) PARTITION BY LIST (id);
            CREATE TABLE t_rest PARTITION OF t DEFAULT;
            CREATE TABLE items (t INTEGER REFERENCES t ON DELETE CASCADE) PARTITION BY LIST (t);
            CREATE TABLE items_rest PARTITION OF items DEFAULT;
            CREATE TABLE direct (t INTEGER REFERENCES t_rest ON DELETE CASCADE);
            CREATE TABLE secret (t INTEGER REFERENCES t ON DELETE CASCADE);
            INSERT INTO t VALUES (1, 0);
            INSERT INTO items VALUES (1), (1);
            INSERT INTO direct VALUES (1);
            ALTER TABLE secret ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY)");
        QCOMPARE(OpenTable(studio).cascadesOf(Write::Delete, {1, 0}), "direct=1 items=2 secret=-1");
    }

    void keysAreListedAndRefusalsNameTheirObstacle() {
        const TestWorkspace studio(server());
        prepare(studio, R"(
            CREATE TABLE codes (n INTEGER PRIMARY KEY);
            INSERT INTO codes VALUES (-1), (1), (2);
            CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER UNIQUE, CHECK (code > 0),
                            FOREIGN KEY (code) REFERENCES codes )" +
                            QString(speaksMySql() ? "(n))" : ")"));
        const OpenTable open(studio);
        QCOMPARE(open.table->uniqueKeys(), (QList<QStringList>{{"id"}, {"code"}}));
        const std::vector<ForeignKey> keys = open.table->foreignKeys();
        QCOMPARE(keys.size(), 1);
        QCOMPARE(keys[0].columns + keys[0].parentColumns, (QStringList{"code", "n"}));
        QCOMPARE(keys[0].parent, open.stager->openTable({.table = "codes"})->identity());
        std::vector<Obstacle> obstacles;
        for (const Refusal& refusal : open.table->write(Write::Insert, cellsOf({1, 1, 2, -1, 3, 1, 4, 9, 5, 2})))
            obstacles.push_back(refusal.obstacle);
        QCOMPARE(obstacles, (std::vector{Obstacle::Values, Obstacle::Duplicate, Obstacle::Reference}));
        QCOMPARE(open.table->countRows(), 2);
    }

    void everyMixOfRefusedRowsIsSiftedOut() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER, CHECK (code > 0))");
        const OpenTable open(studio);
        std::mt19937 random(7);
        std::vector<int> numbers;
        std::vector<size_t> expected;
        for (const unsigned percent : {1, 100, 50, 0, 95, 100}) {
            for (int row = 0; row < 300; ++row) {
                const bool isBad = random() % 100 < percent;
                if (isBad)
                    expected.push_back(numbers.size() / 2);
                numbers.insert(numbers.end(), {int(numbers.size()), isBad ? 0 : 1});
            }
        }
        std::vector<size_t> refused;
        for (const Refusal& refusal : open.table->write(Write::Insert, cellsOf(numbers)))
            refused.push_back(refusal.row);
        QCOMPARE(refused, expected);
        open.stager->commit();
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QString::number(1800 - expected.size()));
    }

    void usersSqlFailsByBlame_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<ErrorKind>("kind");
        const auto add = [](const char* sql, ErrorKind kind) { QTest::newRow(sql) << sql << kind; };
        add("INSERT INTO t VALUES (1, 1)", ErrorKind::Input);
        add("INSERT INTO t VALUES (2, NULL)", ErrorKind::Input);
        add("INSERT INTO t VALUES (2, 0)", ErrorKind::Input);
        add("INSERT INTO t VALUES ('two', 1)", ErrorKind::Input);
        add("INSERT INTO child VALUES (9)", ErrorKind::Input);
        add("DELETE FROM t", ErrorKind::Input);
        add("SELECT abs(-9223372036854775807 - code) FROM t", ErrorKind::Input);
        add("SELECT id FROM t a, t b", ErrorKind::Environment);
        add("INSERT INTO t VALUES (2), (3, 3)", ErrorKind::Environment);
        add("DELETE FROM absent", ErrorKind::Environment);
        add("SELECT FROM WHERE", ErrorKind::Environment);
    }

    void usersSqlFailsByBlame() {
        QFETCH(QString, sql);
        QFETCH(ErrorKind, kind);
        const TestWorkspace studio(server());
        prepare(studio, "CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER NOT NULL, CHECK (code > 0));"
                        "CREATE TABLE child (t INTEGER, FOREIGN KEY (t) REFERENCES t (id));"
                        "INSERT INTO t VALUES (1, 1)");
        const QString trigger = "CREATE TRIGGER keep BEFORE DELETE ON t FOR EACH ROW ";
        if (driver() == "postgresql")
            studio.sql("CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no' USING ERRCODE = "
                       "'U1234'; END $$; " +
                       trigger + "EXECUTE FUNCTION f()");
        else
            studio.sql(trigger + (speaksMySql() ? "SIGNAL SQLSTATE 'U1234'" : "BEGIN SELECT RAISE(ABORT, 'no'); END"));
        const Error error = errorOf([&] { OpenTable(studio).stager->execute(sql); });
        QVERIFY(!error.cause.isEmpty());
        QVERIFY2(error.kind == kind, qPrintable(error.cause));
        if (!sql.startsWith("SELECT"))
            return;
        std::vector<Value> row;
        const Error asQuery = errorOf([&] { OpenTable(studio).stager->query(sql)->next(row); });
        QCOMPARE(asQuery.cause, error.cause);
        QCOMPARE(asQuery.kind, kind);
    }

    void aDatabaseKnowsItselfFromAnother() {
        const TestWorkspace studio(server());
        const auto instanceWith = [&](const QString& key, const QString& value) {
            QJsonObject entry = connectionEntry(studio.workspace, "target");
            entry[key] = value;
            return Connection::unsaved(studio.workspace, entry).open({})->instance();
        };
        if (server() != nullptr)
            server()->runAsAdministrator("CREATE DATABASE studio_twin");
        const QString own = instanceWith("host", "127.0.0.1");
        QVERIFY(!own.isEmpty());
        QCOMPARE(instanceWith("host", "localhost"), own);
        QVERIFY(instanceWith("database", "studio_twin") != own);
    }

    void markersCanBeListedOutsideATransaction() {
        const TestWorkspace studio(server());
        const Connection connection(studio.workspace, "target");
        QCOMPARE(connection.open({})->markerNames(tableTokenMarker), QStringList());
        studio.define();
        studio.run("a,A,1");
        QCOMPARE(connection.open({})->markerNames(tableTokenMarker).size(), 1);
    }

    void tentativeWritesStayOnlyIfWanted() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER)");
        const OpenTable open(studio);
        for (const int id : {1, 2, 3}) {
            const auto work = [&] { return open.table->write(Write::Insert, cellsOf({id, 0})).empty() && id != 2; };
            QCOMPARE(open.stager->tentatively(work), id != 2);
        }
        open.stager->commit();
        QCOMPARE(studio.stored("t", "id"), "1 3");
    }
};

STUDIO_TEST(ConstraintsTest)

} // namespace studio::tests

#include "constraints_test.moc"
