#include "core/run/check.h"
#include "core/run/imports/import_files.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/imports/renaming.h"
#include "core/run/imports/restoring.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class KeptVersionsTest : public QObject {
    Q_OBJECT

    static std::vector<KeptVersion> versions(const InboxWorkspace& home, const QString& name = "t") {
        History history(home.workspace);
        return keptVersions(home.workspace, history, name);
    }

    static int versionOf(const InboxWorkspace& home, const Load& load, const QString& name = "t") {
        History history(home.workspace);
        return versionOfLoad(history, versions(home, name), load);
    }

    static void save(const InboxWorkspace& home, const QString& key, const QJsonValue& value) {
        QJsonObject json = home.workspace.readImport("t");
        json[key] = value;
        saveImport(home.workspace, json);
    }

private slots:
    void aLinkIsNotRestoredWithoutItsQuery() {
        const InboxWorkspace home;
        home.define("t");
        const auto link = [&](const QString& url) {
            save(home, "source", QJsonObject{{"remote", QJsonObject{{"url", url}}}});
        };
        const auto today = [&] { return home.workspace.readImport("t").value("source")["remote"]["url"].toString(); };
        link("https://localhost/old.csv?token=1");
        const QString old = versions(home).back().hash;
        link("https://localhost/new.csv?token=2");
        VERIFY_CONTAINS(errorOf([&] { restoreVersion(home.workspace, "t", old); }).cause, "old.csv");
        QCOMPARE(today(), "https://localhost/new.csv?token=2");
        link("https://localhost/old.csv?token=3");
        restoreVersion(home.workspace, "t", old);
        QCOMPARE(today(), "https://localhost/old.csv?token=3");
    }

    void aLoadKnowsItsVersionThroughARestoreAndARename() {
        const InboxWorkspace home;
        home.define("t");
        const Load first = home.runOn("a,Ann,1");
        save(home, "guards", QJsonObject{{"maxDeletedPercent", 5}});
        const Load second = home.runOn("a,Ann,2");
        pauseImport(home.workspace, "t", true);
        renameImport(home.workspace, "t", "stock");
        QCOMPARE(versions(home, "stock").size(), 2U);

        restoreVersion(home.workspace, "stock", versions(home, "stock").front().hash);
        const Definition restored = checkImport(home.workspace, "stock");
        QVERIFY(restored.guards.limit("maxDeletedPercent") != 5);
        QVERIFY(restored.operation.isPaused);
        QCOMPARE(restored.operation.folder, "inbox/t");
        QCOMPARE(versionOf(home, first, "stock"), 1);
        QCOMPARE(versionOf(home, second, "stock"), 2);
        QCOMPARE(versionOf(home, home.runOn("a,Ann,3", {.importName = "stock"}), "stock"), 3);

        duplicateImport(home.workspace, "stock", "copy");
        QCOMPARE(versions(home, "copy").size(), 1U);
        deleteImport(home.workspace, "stock");
        home.define("stock");
        QCOMPARE(versions(home, "stock").size(), 1U);
    }

    void aSubPlanIsKeptAndRestoredWithItsImports() {
        const InboxWorkspace home;
        const auto plan = [&](const QByteArray& mode) {
            writeKeepingVersions(home.workspace, subPlanDocument("shared"),
                                 QByteArray(R"({"version": 1, "file": {"duplicates": "MODE"}})").replace("MODE", mode));
        };
        plan("first");
        home.define("t", "'subPlan': 'shared'");
        home.define("u", "'subPlan': 'shared'");
        plan("last");
        const QString first = versions(home).front().hash;
        QCOMPARE(importsChangedByRestoring(home.workspace, "t", first), QStringList{"u"});
        restoreVersion(home.workspace, "t", first);
        QCOMPARE(checkImport(home.workspace, "u").files[0].duplicates, Duplicates::First);
        QCOMPARE(versions(home, "u").size(), 3U);
    }

    void aVersionThatIsNotValidIsNotRestored() {
        const InboxWorkspace home;
        home.define("t", "'colour': 1");
        save(home, "colour", QJsonValue::Undefined);
        VERIFY_CONTAINS(errorOf([&] { restoreVersion(home.workspace, "t", versions(home).front().hash); }).message(),
                        "colour");
        QCOMPARE(versions(home).size(), 2U);
    }

    void aNewerListIsRefused() {
        const InboxWorkspace home;
        home.define("t");
        History(home.workspace).store().setNote("t", "versions", R"({"version": 2})");
        VERIFY_CONTAINS(errorOf([&] { versions(home); }).cause, "newer");
    }
};

STUDIO_TEST(KeptVersionsTest)

} // namespace studio::tests

#include "kept_versions_test.moc"
