#include "tests/support/database_test.h"

namespace studio::tests {

class VersionsTest : public DatabaseTest {
    Q_OBJECT

    static QString versions(const TestWorkspace& studio) {
        return studio.stored("old", QString("id, qty, %1, CASE WHEN valid_to IS NULL THEN 'now' ELSE 'then' END")
                                        .arg(speaksMySql() ? "`load`" : "load"));
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void startsFromTheRowsThatTheTableHas() {
        const TestWorkspace studio(server());
        studio.define();
        studio.run("a,Ann,1 b,Bolt,2");
        studio.define(R"("history": {"table": "old", "columns": ["qty"]})");
        const Load load = studio.run("a,Ann,5 b,Renamed,2");
        QCOMPARE(studio.columnsOf("old"), (QStringList{"id", "qty", "valid_from", "valid_to", "load"}));
        QCOMPARE(versions(studio), "a,1,0,then a,5,2,now b,2,0,now");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(versions(studio), "a,1,0,now b,2,0,now");

        studio.define();
        studio.run("a,Ann,6 c,Cog,3");
        studio.define(R"("history": {"table": "old", "columns": ["qty"]})");
        studio.run("a,Ann,6 c,Cog,3");
        QCOMPARE(versions(studio), "a,1,0,then a,6,0,now b,2,0,then c,3,0,now");
    }

    void noTwoVersionsBeginAtOnce() {
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, qty INTEGER)",
                        "INSERT INTO t VALUES ('a', 'Ann', 1)",
                        QString("CREATE TABLE old (id VARCHAR(9), valid_from VARCHAR(30), valid_to TEXT, %1 INTEGER, "
                                "PRIMARY KEY (id, valid_from))")
                            .arg(speaksMySql() ? "`load`" : "load")});
        studio.define(R"("history": "old")");
        studio.run("a,Ann,2");
        studio.sql("UPDATE t SET qty = 9");
        studio.run("a,Ann,3", {.full = true}, {.now = [] { return QDateTime::currentDateTimeUtc().addDays(1); }});
        QCOMPARE(versions(studio), "a,1,0,then a,2,1,then a,3,2,now");
    }

    void aVersionEndsWhenTheNextBegins() {
        const TestWorkspace studio(server());
        studio.define(R"("history": "old")");
        for (const int day : {1, 2})
            studio.run("a,Ann," + QString::number(day), {},
                       {.now = [day] { return QDateTime({2027, 1, day}, {8, 0}, Qt::UTC); }});
        QCOMPARE(
            studio.sql(
                "SELECT qty FROM old WHERE valid_from = '2027-01-01 08:00:00' AND valid_to = '2027-01-02 08:00:00'"),
            "1");
        QCOMPARE(studio.sql("SELECT qty FROM old WHERE valid_from = '2027-01-02 08:00:00' AND valid_to IS NULL"), "2");
    }

    void aTableOfTheWrongShapeIsRefusedBeforeTheFileIsRead() {
        const QString rest =
            QString("valid_from TEXT, valid_to TEXT, %1 INTEGER").arg(speaksMySql() ? "`load`" : "load");
        for (const auto& [columns, cause] :
             {std::pair("id TEXT, qty INTEGER", "lacks \"valid_from\", \"load\", \"valid_to\""),
              {"id VARCHAR(9) PRIMARY KEY, %1", "no second version"},
              {"id TEXT, qty TEXT, %1", "\"qty\""}}) {
            const TestWorkspace studio(server());
            studio.sql("CREATE TABLE old (" + QString(columns).replace("%1", rest) + ')');
            studio.define(R"("history": "old")");
            const Load load = studio.runFiles({"not,the,header"});
            VERIFY_CONTAINS(load.reason, "files[0].history");
            VERIFY_CONTAINS(load.reason, cause);
        }
    }
};

STUDIO_TEST(VersionsTest)

} // namespace studio::tests

#include "versions_test.moc"
