#include "tests/support/database_test.h"

#include <QRegularExpression>

namespace studio::tests {

// Runs docs/recipes.md. A block that names a path is written there, and one in an inbox is then loaded.
// A query is followed by its rows, as comments.
class RecipesTest : public DatabaseTest {
    Q_OBJECT

    static void runSql(const TestWorkspace& studio, QString sql, int& checks) {
        if (driver() == "sqlite")
            sql.replace("serial", "INTEGER").replace("jsonb", "json");
        if (!sql.startsWith("SELECT"))
            return studio.sqlEach(sql.trimmed().split(';', Qt::SkipEmptyParts));
        QCOMPARE(studio.sql(sql.section(';', 0, 0)), sql.section(";\n", 1).remove("-- ").simplified());
        ++checks;
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void eachDoesWhatItSays_data() {
        QTest::addColumn<QString>("recipe");
        QFile page(STUDIO_TESTS "/../docs/recipes.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        for (const QString& recipe : QString::fromUtf8(page.readAll()).split("\n## ").mid(1))
            QTest::newRow(qPrintable(recipe.section('\n', 0, 0))) << recipe;
    }

    void eachDoesWhatItSays() {
        if (speaksMySql())
            QSKIP("The page's tables are declared for PostgreSQL.");
        QFETCH(QString, recipe);
        const TestWorkspace studio(server());
        int checks = 0;
        const QRegularExpression blocks("```\\w+ ?(\\S*)\\n([^`]*)```");
        for (const QRegularExpressionMatch& block : blocks.globalMatch(recipe)) {
            const QString path = block.captured(1);
            if (path.isEmpty()) {
                runSql(studio, block.captured(2), checks);
                continue;
            }
            const QString file =
                studio.folder.write(path, block.captured(2).replace("\"shop\"", "\"target\"").toUtf8());
            if (!path.startsWith("inbox/"))
                continue;
            const Load load = runImport(studio.workspace, {.importName = path.section('/', 1, 1), .files = {file}});
            QVERIFY2(load.status == LoadStatus::Applied && load.counts().bad == 0,
                     qPrintable(summaryOf(load) + load.reason));
        }
        QCOMPARE(checks, 1);
    }
};

STUDIO_TEST(RecipesTest)

} // namespace studio::tests

#include "recipes_test.moc"
