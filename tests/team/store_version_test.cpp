#include "core/store/team/store_schema.h"
#include "tests/team/seats.h"

namespace studio::tests {

class StoreVersionTest : public QObject {
    Q_OBJECT

    // As a later release would, which has these migrations too.
    static QString open(const QStringList& later, const QString& user = "tester") {
        QJsonObject settings = Seats::postgreSql().connection();
        settings["user"] = user;
        StoreLink link(StoreAddress::of(settings, {}, {}), {});
        link.script("SET search_path = import_studio");
        return errorOf([&] { openStoreSchema(link, {}, {}, storeMigrations() + later); }).cause;
    }

private slots:
    void itsOwnerMigratesItWholeOrNotAtAll() {
        Seats team;
        team.define();
        team.run("a,Ann,1");
        const QString later = "ALTER TABLE loads ADD colour text DEFAULT 'red'";
        const QString version = "SELECT version FROM import_studio.workspace";
        VERIFY_CONTAINS(open({later}, userWithRole(Role::Editor)), "The user who shared it must open it once");
        VERIFY_CONTAINS(open({later, "SELECT 1 / 0"}), "division by zero");
        QCOMPARE(team.sql(version).toInt(), storeMigrations().size());
        for (int twice = 0; twice < 2; ++twice)
            QCOMPARE(open({later, "UPDATE loads SET colour = colour || '!'"}), "");
        QCOMPARE(team.sql(version).toInt(), storeMigrations().size() + 2);
        QCOMPARE(team.sql("SELECT status, colour FROM import_studio.loads"), "applied,red!");
    }

    void aNewerStoreIsRefusedByNumber() {
        const Seats team;
        team.sql("UPDATE import_studio.workspace SET version = 99");
        VERIFY_CONTAINS(errorOf([&] { listLoads(Workspace(team.folder.path())); }).cause, "Version 99");
    }

    void aDatabaseWithoutAStoreSaysSo() {
        const Seats team;
        emptyStore(Seats::postgreSql());
        VERIFY_CONTAINS(errorOf([&] { listLoads(Workspace(team.folder.path())); }).cause,
                        "No workspace has been shared");
    }
};

STUDIO_TEST(StoreVersionTest)

} // namespace studio::tests

#include "store_version_test.moc"
