#include "tests/support/database_test.h"

namespace studio::tests {

class ValuesTest : public DatabaseTest {
    Q_OBJECT

    static bool isPostgreSql() { return driver() == "postgresql"; }
    static QString columnsWith(const QString& type) {
        return QString(R"("columns": [{"name": "id"}, {"name": "v", "type": "%1", "trim": false}])").arg(type);
    }

private slots:
    void initTestCase_data() { addServers(); }

    // Each value is a key as well, and is added, changed, deleted and restored.
    void everyTypeComesBackExactly_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QStringList>("values");
        const auto add = [](const char* type, const QStringList& values) { QTest::newRow(type) << type << values; };
        add("text", {"a", "a ", "A", "\"tab\there\r\nnext\"", "\\.", "\\N", "NULL", "'; --", "\\", "%1 :x ?",
                     "\x01\x1a", "🙂", "😀"});
        add("integer", {"0", "-9223372036854775808", "9223372036854775807", "9223372036854775806"});
        add("decimal", {"0", "-0.50", "100", "12345678901234567890123456789012345.123456789012345678901234567891",
                        "12345678901234567890123456789012345.123456789012345678901234567892"});
        add("real", {"0.1", "0.30000000000000004", "-1.7976931348623157e308", "2.2250738585072014e-308", "1e15", "3"});
        add("boolean", {"yes", "no"});
        add("date", {"0001-01-01", "1582-10-10", "9999-12-31"});
        add("datetime", {"2027-03-28 02:30:00", "1917-02-06 00:00:00.25", "2026-01-01T00:00:10+09:00",
                         "9999-12-31 23:59:59.999999"});
    }

    void everyTypeComesBackExactly() {
        QFETCH(QString, type);
        QFETCH(QStringList, values);
        const TestWorkspace studio(server());
        studio.define(
            QString(
                R"("key": ["k", "n"], "columns": [{"name": "k", "type": "%1", "trim": false}, {"name": "n", "type": "integer"},)"
                R"({"name": "v", "type": "%1", "trim": false}])")
                .arg(type),
            R"("guards": {"maxDeletedPercent": null})");
        const auto run = [&](int shift, qsizetype count) {
            QStringList lines{"k,n,v"};
            for (qsizetype index = 0; index < count; ++index)
                lines << values[index] + ",1," + values[(index + shift) % values.size()];
            return studio.runFiles({lines.join('\n')}, {.full = true});
        };
        const QString all = QString::number(values.size());
        QCOMPARE(summaryOf(run(0, values.size())), "applied added=" + all);
        QCOMPARE(summaryOf(run(1, values.size())), "applied changed=" + all);
        const Load deleting = run(1, 1);
        QCOMPARE(summaryOf(deleting), "applied unchanged=1 deleted=" + QString::number(values.size() - 1));
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), "1");
        undoLoad(studio.workspace, deleting.id);
        QCOMPARE(summaryOf(run(1, values.size())), "applied unchanged=" + all);
    }

    void aValueThatTheColumnWouldAlterIsBad_data() {
        QTest::addColumn<QString>("declared"); // for PostgreSQL, and after a slash for MariaDB
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("fits");
        QTest::addColumn<QString>("misfit");
        const auto add = [](const char* declared, const char* type, const char* fits, const char* misfit) {
            QTest::addRow("%s as %s, %s", type, declared, misfit) << declared << type << fits << misfit;
        };
        const char* uuid = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11";
        add("decimal(5,2)", "decimal", "-999.99", "1.005");
        add("decimal(5,2)", "real", "0.1", "0.125");
        add("decimal(5)", "integer", "99999", "100000");
        add("smallint", "integer", "32767", "32768");
        add("double precision", "decimal", "0.1", "0.1234567890123456789");
        add("real/float", "real", "0.1", "16777217");
        add("varchar(2)", "text", "éé", "ab ");
        add("char(4)", "text", "ab", "ab ");
        add("uuid", "text", uuid, "a0eebc99-9c0b");
        add("mood/enum('it''s', 'sad')", "text", "it's", "SAD");
        add("timestamp(0)/datetime", "datetime", "2026-01-01 10:00:00", "2026-01-01 10:00:00.5");
        add("timestamptz/timestamp(6) NULL", "datetime", "2026-01-01 10:00:00.000001", "2026-01-01 10:00:00.0000001");
        add("timestamp NOT NULL", "datetime", "2026-01-01 10:00:00", "");
        add("boolean NOT NULL/bit(1) NOT NULL", "boolean", "true", "");
        add("short/varchar(9) CHARACTER SET latin1", "text", "é", "東京都");
    }

    void aValueThatTheColumnWouldAlterIsBad() {
        QFETCH(QString, declared);
        QFETCH(QString, type);
        QFETCH(QString, fits);
        QFETCH(QString, misfit);
        if (declared == "uuid" && driver() == "mysql")
            QSKIP("MySQL has no such type.");
        const TestWorkspace studio(server());
        if (isPostgreSql())
            studio.sql("CREATE TYPE mood AS ENUM ('it''s', 'sad'); CREATE DOMAIN short AS varchar(2)");
        const QStringList spellings = declared.split('/');
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, v " +
                   (isPostgreSql() ? spellings.front() : spellings.back()) + ')');
        studio.define(columnsWith(type));
        const QString file = "id,v\na," + fits + "\nb,%1\nc," + misfit;
        QCOMPARE(summaryOf(studio.runFiles({file.arg(fits)})), "applied added=2 bad=1");
        QCOMPARE(summaryOf(studio.runFiles({file.arg(misfit)}, {.full = true})), "applied unchanged=1 bad=2");
    }

    void aNewTableRefusesOnlyTheRowsThatItCannotHold() {
        const TestWorkspace studio(server());
        studio.define(
            R"("columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "decimal", "scale": 2}])");
        QString longKey;
        for (uint part = 1; part < 2000; ++part)
            longKey += QString::number(qHash(part), 36);
        const Load load =
            studio.run(numberedRows(20'000) + " z" + longKey + ",n,1 huge,n,1e70 nul,a" + QChar(0) + "b,1");
        QCOMPARE(summaryOf(load), isPostgreSql() ? "applied added=20000 bad=3" : "applied added=20001 bad=2");
        QCOMPARE(studio.sql("SELECT qty FROM t WHERE id = 'k7'"), "1.00");
        QVERIFY(!errorOf([&] { studio.sql("INSERT INTO t (id) VALUES ('k7')"); }).cause.isEmpty());
    }

    void textIsUtf8WhateverTheServerSets() {
        const TestWorkspace studio(server());
        const QString setting = isPostgreSql() ? "ALTER DATABASE studio SET client_encoding = '%1'"
                                               : "SET GLOBAL init_connect = 'SET NAMES %1'";
        studio.define();
        server()->runAsAdministrator(setting.arg("latin1"));
        studio.run("a,Müller,1");
        server()->runAsAdministrator(setting.arg(isPostgreSql() ? "utf8" : "utf8mb4"));
        QCOMPARE(studio.stored(), "a,Müller,1");
    }

    void timesAreUtcWhateverTheServersZone() {
        const TestWorkspace studio(server());
        studio.sql(QString("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, v %1)")
                       .arg(isPostgreSql() ? "timestamptz" : "timestamp NULL"));
        studio.define(columnsWith("datetime"));
        studio.runFiles({"id,v\na,1970-01-01T03:00:00+02:00"});
        QCOMPARE(studio.stored("t", isPostgreSql() ? "extract(epoch FROM v)::int" : "unix_timestamp(v)"), "3600");
    }

    void keysKeepTheirCaseUnderAnyCollation() {
        const TestWorkspace studio(server());
        studio.sql(isPostgreSql()
                       ? "CREATE COLLATION ci (provider = icu, locale = 'und-u-ks-level2', deterministic = false)"
                       : "DO 0");
        studio.sql(QString("CREATE TABLE t (id VARCHAR(9) COLLATE %1 PRIMARY KEY, name TEXT, qty INTEGER)")
                       .arg(isPostgreSql() ? "ci" : "latin1_german1_ci"));
        studio.define(R"("markDeleted": "gone")");
        studio.run("äbc,A,1");
        QCOMPARE(summaryOf(studio.run("äbc,A,2 ÄBC,B,3 東,C,4")),
                 isPostgreSql() ? "applied added=1 changed=1 bad=1" : "applied changed=1 bad=2");
        QCOMPARE(studio.sql("SELECT id, name, qty FROM t WHERE qty < 4"), "äbc,A,2");
    }

    void undoRestoresColumnsOfAnyType() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, qty INTEGER, " +
                   QString(isPostgreSql()
                               ? "n int GENERATED ALWAYS AS IDENTITY, a bytea, b real, c jsonb, d int[], e interval, "
                                 "f numeric, g bpchar)"
                               : "n SERIAL, a blob, b float, c json, d bit(9), e time(3))"));
        studio.define();
        studio.run("a,A,1 b,B,2");
        studio.sql(isPostgreSql()
                       ? "UPDATE t SET a = '\\x00ff5c27', b = 1.2345678, c = '[1]', d = '{1,NULL}', e = '1 mon -2 s', "
                         "f = 1.50, g = 'x '"
                       : "UPDATE t SET a = X'00ff5c27', b = 1.2345678, c = '[1]', d = 300, e = '-30:00:00.5'");
        const QString whole = isPostgreSql() ? "t::text" : "concat_ws(',', id, n, hex(a), b + 0e0, c, d + 0, e)";
        const QString before = studio.stored("t", whole);
        undoLoad(studio.workspace, studio.run("a,A,1").id);
        QCOMPARE(studio.stored("t", whole), before);
    }
};

STUDIO_TEST(ValuesTest)

} // namespace studio::tests

#include "values_test.moc"
