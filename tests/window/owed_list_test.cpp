#include "tests/window/user.h"

namespace studio::tests {

class OwedListTest : public QObject {
    Q_OBJECT

    static QByteArray upsertFile() { return QByteArray(plainFile).insert(1, R"("mode": "upsert", )"); }

    static void capture(const QString& screen) {
        if (const QString folder = qEnvironmentVariable("STUDIO_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(frontWindow()->grab().save(folder + '/' + screen + ".png"));
    }

private slots:
    void rerunsAndRefusesOwedLoadsFromTheOverview() {
        const Studio studio([](const Studio& made) {
            made.define("t", upsertFile());
            made.load("t", "id,name,qty\na,Ann,many\n");
            made.define("t", upsertFile().replace("integer", "text"));
            made.define("u", upsertFile().replace(R"("t")", R"("u")"));
            made.load("u", "id,title\nb,Bolt\n");
            made.load("u", numberedCsv(2));
        });
        waitForText("so the next run loads its files first");
        waitForText("Later loads have been applied since");
        capture("overview-owed");
        click("Rerun…", 1);
        click("Rerun");
        waitForText("1 import needs you");
        QCOMPARE(studio.sql("SELECT * FROM t"), QStringList{"a|Ann|many"});

        click("Rerun…");
        waitForText("There are newer loads");
        press(Qt::Key_Escape);
        click("Look");
        waitForText("Load 2 · Failed");
        capture("load-owed");
        click("Refuse");
        waitForText("no later file will bring them");
        click("Refuse load");
        waitForText("Load 2 · Refused");
        clickItem("Imports", "Overview");
        waitForText("Nothing needs you");
    }

    void triesATaskAgainOrGivesItUp() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile,
                        R"("postProcessors": [{"type": "export", "sql": "SELECT id FROM t", "path": "out/ids.csv"},
                                                              {"type": "export", "sql": "SELECT nothing", "path": "other.csv"}])");
            made.folder.write("workspace/out", "in the way");
            made.load("t", numberedCsv(2));
        });
        waitForText("Export to out/ids.csv");
        capture("overview-tasks");
        click("Try again", 1);
        waitForText("It still cannot be done");
        press(Qt::Key_Escape);
        QFile::remove(studio.workspace.path("out"));
        click("Try again");
        waitFor("the export", [] { return !visibleText().contains("out/ids.csv"); });
        QCOMPARE(studio.folder.read("workspace/out/ids.csv").simplified(), "id k0 k1");
        click("Give up…");
        click("Give up");
        waitForText("Nothing needs you");
    }

    void asksBeforeAnUndoReachesOtherTables() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(2));
            made.sql("CREATE TABLE reviews (id REFERENCES t ON DELETE CASCADE)");
            made.sql("INSERT INTO reviews VALUES ('k0')");
        });
        clickItem("Imports", "t");
        click("Undo…");
        click("Undo load");
        waitForText("reviews");
        capture("undo-cascade");
        click("Undo all the same");
        waitForText("Load 1 · Undone");
        QCOMPARE(studio.sql("SELECT count(*) FROM reviews"), QStringList{"0"});
    }
};

STUDIO_TEST(OwedListTest)

} // namespace studio::tests

#include "owed_list_test.moc"
