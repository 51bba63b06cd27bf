#include "core/query/found_rows.h"
#include "core/query/target_rows.h"
#include "core/target/browse.h"
#include "tests/support/database_test.h"

namespace studio::tests {

class BrowseTest : public DatabaseTest {
    Q_OBJECT

private slots:
    void initTestCase_data() { addDrivers(); }

    void listsAndDescribesTables() {
        const TestWorkspace studio(server());
        const Connection connection(studio.workspace, "target");
        studio.define();
        studio.run("a,A,1");
        studio.sql("CREATE TABLE prices (day DATE NOT NULL, sku VARCHAR(9) NOT NULL, price DECIMAL(8,2), live BOOLEAN, "
                   "weight DOUBLE PRECISION, seen TIMESTAMP NULL, n BIGINT, UNIQUE (sku, day))");
        QCOMPARE(listTables(connection), (QStringList{"prices", "t"}));
        QVERIFY(!describeTable(connection, "absent"));
        QCOMPARE(describeTable(connection, "t")->key, QStringList{"id"});
        const TableDescription prices = *describeTable(connection, "prices");
        QCOMPARE(prices.key, (QStringList{"sku", "day"}));
        QStringList columns;
        for (const DescribedColumn& column : prices.columns)
            columns << column.name + ' ' + nameOf(column.type.value()) +
                           (column.scale ? QString::number(*column.scale) : "") + (column.isRequired ? "!" : "");
        QCOMPARE(columns.join(", "),
                 "day date!, sku text!, price decimal2, live boolean, weight real, seen datetime, n integer");
    }

    void showsTheDdlWithoutRunningIt() {
        const TestWorkspace studio(server());
        const Connection connection(studio.workspace, "target");
        TableShape shape{.table = "t", .columns = {{"id"}}, .key = {0}};
        for (const QStringList& columnsBefore : {QStringList(), QStringList{"id"}}) {
            const QStringList statements = ddlOfLoad(connection, shape);
            QCOMPARE(studio.columnsOf("t"), columnsBefore);
            for (const QString& statement : statements)
                studio.sql(statement);
            QCOMPARE(studio.columnsOf("t"), shape.columnNames());
            QCOMPARE(ddlOfLoad(connection, shape), QStringList());
            shape.columns.push_back({"price", ColumnType::Decimal, 2});
        }
    }

    void pagesTheWidestTable() {
        if (driver() != "sqlite")
            QSKIP("The servers' tables are narrower than their results.");
        const TestWorkspace studio;
        QString columns = "id TEXT NOT NULL PRIMARY KEY";
        for (int number = 2; number <= 2000; ++number)
            columns += ", c" + QString::number(number);
        studio.sql("CREATE TABLE t (" + columns + ')');
        studio.sql("INSERT INTO t (id, c2000) VALUES ('a', 1), ('b', 2)");
        QStringList shown;
        FoundRows(targetRows(Connection(studio.workspace, "target"), "t"), {.page = {1}})
            .read(
                [&](const FoundRow& row) { shown << row.values.front().toQString() << row.values.back().toQString(); });
        QCOMPARE(shown, (QStringList{"b", "2"}));
    }

    void exportsTheColumnsThatItShows() {
        const TestWorkspace studio(server());
        const bool canHide = driver() != "sqlite" && driver() != "postgresql";
        studio.sql(QString("CREATE TABLE t (n INTEGER, hidden INTEGER %1)").arg(canHide ? "INVISIBLE" : ""));
        const FoundRows rows(targetRows(Connection(studio.workspace, "target"), "t"));
        QCOMPARE(rows.columns().size(), 2);
        QCOMPARE(rows.exported()->columns(), (QStringList{"n", "hidden"}));
    }

    void pagesGiveEachRowOnce_data() {
        QTest::addColumn<QString>("constraint");
        for (const char* constraint : {"PRIMARY KEY (live, name, n)", "UNIQUE (note, n)", "CHECK (n >= 0)"})
            QTest::newRow(constraint) << constraint;
    }

    void pagesGiveEachRowOnce() {
        QFETCH(QString, constraint);
        const TestWorkspace studio(server());
        const Connection connection(studio.workspace, "target");
        studio.sql(
            "CREATE TABLE t (n INTEGER NOT NULL, name VARCHAR(9) NOT NULL, live BOOLEAN NOT NULL, note VARCHAR(9), " +
            constraint + ')');
        QStringList values;
        for (int number = 0; number < 12; ++number)
            values << QString("(%1, 'it''s %2', %3, %4)")
                          .arg(number)
                          .arg(number % 3)
                          .arg(number % 2 == 0 ? "TRUE" : "FALSE", number < 5 ? "NULL" : "''");
        studio.sql("INSERT INTO t VALUES " + values.join(','));
        const FoundRows rows(targetRows(connection, "t"));
        QCOMPARE(rows.count(), 12);
        QCOMPARE(rows.columns().back().name, "note");
        QList<qint64> numbers(12, -1);
        for (qint64 first : {8, 0, 4}) {
            rows.page({first, 4}).read([&](const FoundRow& row) {
                numbers[first++] = row.values[0].integer;
                QCOMPARE(row.values[3].isNull(), row.values[0].integer < 5);
            });
        }
        const auto exportedNumbers = [](const FoundRows& some) {
            QList<qint64> exported;
            std::vector<Value> row;
            for (const auto cursor = some.exported(); cursor->next(row);)
                exported << row[0].integer;
            return exported;
        };
        QCOMPARE(exportedNumbers(rows.page({3, 7})), numbers.sliced(3, 7));
        QCOMPARE(exportedNumbers(rows).size(), 12);
        std::ranges::sort(numbers);
        QCOMPARE(numbers, (QList<qint64>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}));
    }
};

STUDIO_TEST(BrowseTest)

} // namespace studio::tests

#include "browse_test.moc"
