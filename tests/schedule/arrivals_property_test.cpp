// Races arrivals, edits, kills and decisions. Every file that arrived is loaded exactly once, waits, or was reported.
#include "tests/support/inbox_workspace.h"
#include "tests/support/strikes.h"
#include "tests/support/test_main.h"

#include <random>

namespace studio::tests {
namespace {

const Victim arrivalsVictim("arrivals", [](const QStringList& arguments, const Job& job) {
    const Workspace workspace(arguments[0]);
    if (arguments[1] == "run")
        runImport(workspace, {.importName = "t"}, job);
    else if (arguments[1] == "stage")
        runImport(workspace, {.importName = "t", .stageOnly = true}, job);
    else if (arguments[1] == "rerun")
        rerunLoad(workspace, arguments[2].toLongLong(), {}, job);
    else if (arguments[1] == "approve")
        approveLoad(workspace, arguments[2].toLongLong(), true, job);
    else
        refuseLoad(workspace, arguments[2].toLongLong(), job);
});

// Each delivery is one row with an id of its own, in mode append, so the table shows how often it was loaded.
class RandomArrivals {
public:
    explicit RandomArrivals(quint32 seed) : m_random(seed) {
        SqliteDatabase(m_home.path("data.db"))
            .execute(
                "CREATE TABLE t (id TEXT, name TEXT, qty INTEGER); CREATE TABLE audit (name CHECK (name <> 'poison'))");
        define();
    }

    void step() {
        const int choice = below(100);
        if (choice < 25)
            deliver();
        else if (choice < 37)
            edit();
        else if (choice < 80)
            act({choice < 68 ? "run" : "stage"});
        else
            decide();
        check();
    }

    // With nothing more in the way, every row that was not refused gets in.
    void finish() {
        SqliteDatabase(m_home.path("data.db")).execute("DROP TABLE audit; CREATE TABLE audit (name)");
        define();
        for (int round = 0; round < 100 && !placesOfOpenRows().isEmpty(); ++round) {
            retryTasks(m_home.workspace, "t");
            const std::vector<Load> open = openLoads();
            if (open.empty())
                m_home.run("t");
            else if (open.front().isWaiting())
                attempt([&] { approveLoad(m_home.workspace, open.front().id, true); });
            else
                rerunLoad(m_home.workspace, open.front().id);
            check();
        }
        QCOMPARE(placesOfOpenRows(), QStringList());
        QCOMPARE(m_home.owedTasks(), "");
    }

    QSet<QString> statusesSeen;

private:
    int below(int count) { return int(m_random() % unsigned(count)); }

    void define() {
        m_home.define("t",
                      QString("'keepDays': %1, 'guards': {'maxBadPercent': %2}, 'postProcessors': [{'type': 'sql', "
                              "'sql': 'INSERT INTO audit SELECT name FROM staged_t'}]")
                          .arg(30 + below(9))
                          .arg(m_badPercent),
                      "'mode': 'append', 'key': null");
    }

    void edit() {
        if (below(3) == 0)
            return void(m_home.write("imports/t.json", "{"));
        m_badPercent = 1 + below(2);
        define();
    }

    // As a new file under one of two names, or at the end of one that is there.
    void deliver() {
        const QString id = 'r' + QString::number(m_delivered.size());
        const int kind = below(10);
        QString rows = id + (kind == 0 ? ",poison,1" : ",n,1");
        // So many new bad rows hold the load.
        for (int bad = 0; kind >= 7 && bad < 11; ++bad)
            rows += QString(" bad,%1-%2,x").arg(id).arg(bad);
        const QString name = below(2) == 0 ? "a.csv" : "b.csv";
        if (QFile file(m_home.path("inbox/t/" + name)); file.exists() && file.open(QIODevice::Append))
            file.write(rows.replace(' ', '\n').toUtf8() + '\n');
        else
            m_home.arrive("t/" + name, rows);
        m_delivered << id;
    }

    void decide() {
        const std::vector<Load> open = openLoads();
        if (open.empty())
            return;
        const Load& load = open[size_t(below(int(open.size())))];
        act({below(5) == 0 ? "refuse" : load.isWaiting() ? "approve" : "rerun", QString::number(load.id)});
    }

    // It is killed, fails, or has a file arrive, at a step that it may or may not reach.
    void act(QStringList order) {
        order.prepend(m_home.path());
        const int choice = below(10);
        if (choice < 2)
            arrivalsVictim.kill(order, below(20));
        else if (choice < 4)
            arrivalsVictim.fail(order, below(20));
        else
            arrivalsVictim.run(order, strikingAt(below(20), [this] { deliver(); }));
    }

    std::vector<Load> openLoads() const {
        std::vector<Load> loads = listLoads(m_home.workspace);
        std::erase_if(loads, [](const Load& load) { return !load.isWaiting() && !load.isOwed(); });
        return loads;
    }

    QStringList placesOfOpenRows() const {
        QStringList paths;
        for (QDirIterator files(m_home.path("inbox"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        for (const Load& load : openLoads())
            paths << load.sources.at(0).path;
        return paths;
    }

    void check() {
        QByteArray elsewhere;
        for (const QString& path : placesOfOpenRows())
            elsewhere += readWholeFile(path);
        for (const Load& load : listLoads(m_home.workspace)) {
            statusesSeen << nameOf(load.status);
            if (load.status == LoadStatus::Refused)
                elsewhere += readWholeFile(load.sources.at(0).path);
        }
        SqliteDatabase table(m_home.path("data.db"));
        for (const QString& id : m_delivered) {
            const qint64 loaded = table.integer("SELECT count(*) FROM t WHERE id = ?", {id});
            QVERIFY2(loaded == 1 || (loaded == 0 && elsewhere.contains('\n' + id.toUtf8() + ',')),
                     qPrintable(QString("%1 was loaded %2 times: %3").arg(id).arg(loaded).arg(m_home.statuses())));
        }
    }

    InboxWorkspace m_home;
    std::mt19937 m_random;
    QStringList m_delivered;
    int m_badPercent = 1;
};

} // namespace

class ArrivalsPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void everyFileIsLoadedOnceWaitsOrWasReported() {
        QSet<QString> statuses;
        for (int seed = 0; seed < std::max(12, qEnvironmentVariableIntValue("STUDIO_TEST_SEEDS")); ++seed) {
            RandomArrivals arrivals((quint32(seed)));
            const Error error = errorOf([&] {
                for (int step = 0; step < 40 && !QTest::currentTestFailed(); ++step)
                    arrivals.step();
                if (!QTest::currentTestFailed())
                    arrivals.finish();
            });
            QVERIFY2(error.cause.isEmpty() && !QTest::currentTestFailed(),
                     qPrintable(QString("seed %1. %2").arg(seed).arg(error.message())));
            statuses += arrivals.statusesSeen;
        }
        QVERIFY(statuses.contains(QSet<QString>{"applied", "held", "failed", "interrupted", "refused", "superseded"}));
    }
};

STUDIO_TEST(ArrivalsPropertyTest)

} // namespace studio::tests

#include "arrivals_property_test.moc"
