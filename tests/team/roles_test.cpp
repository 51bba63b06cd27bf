// Each role tries what it may not do, through the product and in SQL.
#include "core/query/found_rows.h"
#include "core/query/problem_rows.h"
#include "core/run/imports/import_files.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/imports/renaming.h"
#include "core/schedule/overview.h"
#include "core/target/connection_settings.h"
#include "core/team/backup.h"
#include "core/team/exchange.h"
#include "tests/team/seats.h"

namespace studio::tests {

class RolesTest : public QObject {
    Q_OBJECT

    static Role role() {
        QFETCH_GLOBAL(int, number);
        return Role(number);
    }

    QString refusalInSql(const QString& statement) const {
        QJsonObject entry = Seats::postgreSql().connection();
        entry["user"] = m_user;
        return errorOf([&] {
                   TestDatabase(entry).rows("SET search_path = import_studio; BEGIN; " + statement + "; ROLLBACK");
               })
            .cause;
    }

    std::unique_ptr<Seats> m_team;
    QString m_user;
    Workspace m_seat;

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("number");
        for (const Role one : {Role::Viewer, Role::Operator, Role::Editor})
            QTest::newRow(qPrintable(nameOf(one))) << int(one);
    }

    void init() {
        m_team.reset();
        m_team = std::make_unique<Seats>();
        m_team->define();
        m_team->run("a,Ann,1 b,Bolt,x");
        m_team->run("a,Ann,2", {.stageOnly = true});
        m_user = userWithRole(role());
        m_seat = m_team->join({{"user", m_user}});
    }

    void cleanupTestCase() { m_team.reset(); }

    void everyRoleReads() {
        const Overview overview = overviewOf(m_seat);
        QCOMPARE(overview.role, role());
        QCOMPARE(overview.imports.at(0).badRows.count, 1);
        QCOMPARE(FoundRows(problemRows(m_seat, findLoad(m_seat, 1), ProblemKind::Bad)).count(), 1);
        History history(m_seat);
        QCOMPARE(keptVersions(m_seat, history, "t").size(), 1);
        QVERIFY(getDocument(m_seat, importDocument("t")).contains("qty"));
        backUpWorkspace(m_seat, m_team->outside.path("backup"));
        QCOMPARE(listLoads(Workspace(m_team->outside.path("backup"))).size(), 2);
        QCOMPARE(refusalInSql("SELECT data ->> 'qty' FROM bad_rows"), "");
    }

    void onlyAnOperatorRunsAndDecides() {
        const std::vector<std::function<void()>> deeds{
            [&] { approveLoad(m_seat, 2, true); }, [&] { undoLoad(m_seat, 2); }, [&] { rerunLoad(m_seat, 1); },
            [&] { runImport(m_seat, m_team->requestFor({"id,name,qty\na,Ann,3"}, {.stageOnly = true})); },
            [&] { refuseLoad(m_seat, listLoads(m_seat).front().id); }};
        for (const auto& deed : deeds)
            QCOMPARE(errorOf(deed).cause, role() == Role::Viewer ? whyRoleIsNeeded(Role::Operator) : "");
        QCOMPARE(m_team->statuses(), role() == Role::Viewer ? "applied staged" : "applied undone applied refused");
        QCOMPARE(m_team->stored(), "a,Ann,1");
    }

    void onlyAnEditorDefines() {
        const QString file = m_team->outside.write("t.json", getDocument(m_seat, importDocument("t")) + '\n');
        const std::vector<std::function<void()>> deeds{
            [&] { putDocument(m_seat, DocumentKind::Import, file, true); },
            [&] { pauseImport(m_seat, "t", true); },
            [&] { saveConnection(m_seat, "more", {{"driver", "sqlite"}, {"database", "more.db"}}); },
            [&] { duplicateImport(m_seat, "t", "u"); },
            [&] { renameImport(m_seat, "t", "v"); },
            [&] { deleteImport(m_seat, role() == Role::Editor ? "v" : "t"); }};
        for (const auto& deed : deeds)
            QCOMPARE(errorOf(deed).cause, role() == Role::Editor ? "" : whyRoleIsNeeded(Role::Editor));
        QCOMPARE(m_seat.importNames(), QStringList{role() == Role::Editor ? "u" : "t"});
        QCOMPARE(listLoads(m_seat).size(), role() == Role::Editor ? 0 : 2);
    }

    void theDatabaseItselfRefuses() {
        const auto check = [&](const QString& statement, bool isAllowed) {
            const QString refusal = refusalInSql(statement);
            QVERIFY2(isAllowed ? refusal.isEmpty() : refusal.contains("42501"), qPrintable(statement + ": " + refusal));
        };
        for (const QString& table :
             m_team->sql("SELECT tablename FROM pg_tables WHERE schemaname = 'import_studio'").split(' ')) {
            const bool mayWrite =
                table != "workspace" && role() >= (table == "documents" ? Role::Editor : Role::Operator);
            check("DELETE FROM " + table + " WHERE false", mayWrite);
            check("INSERT INTO " + table + " SELECT * FROM " + table + " WHERE false", mayWrite);
            check("LOCK " + table + " IN EXCLUSIVE MODE", mayWrite);
            check("TRUNCATE " + table + " CASCADE", false);
            check("DROP TABLE " + table, false);
        }
        check("UPDATE documents SET content = ''", role() == Role::Editor);
        check("UPDATE loads SET status = 'applied'", role() != Role::Viewer);
        check("SELECT take_lease('import t', 1)", role() != Role::Viewer);
        check("CREATE TABLE more ()", false);
    }
};

STUDIO_TEST(RolesTest)

} // namespace studio::tests

#include "roles_test.moc"
