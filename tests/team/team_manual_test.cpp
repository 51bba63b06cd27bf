// Follows docs/team.md from top to bottom. The label on an example's fence says on which machine it runs.
#include "core/schedule/presence.h"
#include "tests/support/manual_examples.h"
#include "tests/team/seats.h"
#include "tests/team/served_seat.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace studio::tests {

class TeamManualTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    struct Machines {
        TestServer server{"postgresql"};
        ReadersMachine laptop;
        ScratchFolder feeds;
        std::array<ReadersMachine, 2> hosts;
        std::list<ServedSeat> runners;
    };

    static void defineStock(const Machines& machines) {
        const QJsonObject file{
            {"table", "stock"}, {"key", QJsonArray{"sku"}}, {"columns", QJsonArray{QJsonObject{{"name", "sku"}}}}};
        const QJsonObject stock{{"version", 1},
                                {"name", "stock"},
                                {"connection", "team"},
                                {"source", QJsonObject{{"folder", machines.feeds.path()}, {"settleSeconds", 0}}},
                                {"schedule", QJsonObject{{"type", "onArrival"}}},
                                {"files", QJsonArray{file}}};
        saveWholeFile(machines.laptop.workspace().path("imports/stock.json"), QJsonDocument(stock).toJson());
    }

    static void runOnBothHosts(Machines& machines, const QString& commands) {
        const QString serve = "import-studio-cli serve\n";
        for (const ReadersMachine& host : machines.hosts) {
            host.write("store.json", readWholeFile(machines.laptop.workspace().path("store.json")));
            host.shell(QString(commands).remove(serve));
            if (commands.endsWith(serve))
                machines.runners.emplace_back(host.workspace(), machines.runners.empty() ? "alpha" : "beta");
        }
        QTRY_COMPARE_WITH_TIMEOUT(teamRunnersOf(machines.laptop.workspace()).size(), machines.hosts.size(), patience);
    }

    // Returns what it printed on the laptop.
    static QString follow(Machines& machines, const ManualExample& example) {
        const QString text = QString(example.text)
                                 .replace("db.example.com", "127.0.0.1")
                                 .replace("5432", qEnvironmentVariable("PGPORT"));
        if (example.language == "sh" && example.label == "laptop")
            return machines.laptop.shell(text);
        if (example.language == "sh" && example.label == "runner") {
            runOnBothHosts(machines, text);
        } else if (example.language == "sql") {
            for (const QString& statement : text.trimmed().split(';', Qt::SkipEmptyParts))
                machines.server.runAsAdministrator(statement);
        } else if (example.label == "connections.json") {
            saveWholeFile(machines.laptop.workspace().path(example.label), text.toUtf8());
        } else if (example.language != "json") {
            fail(ErrorKind::Usage, example.place(), "It does not say where it runs.");
        }
        return {};
    }

private slots:
    void itLeadsFromOneLaptopToTwoRunners() {
        Machines machines;
        machines.server.runAsAdministrator("CREATE USER postgres SUPERUSER PASSWORD 'of the test'");
        qputenv("PGPORT", QByteArray::number(machines.server.connection().value("port").toInt()));
        qputenv("PGPASSWORD", "of the test");
        qputenv("TEAM_PASSWORD", "change-me");
        defineStock(machines);

        QString printed;
        for (const ManualExample& example : examplesOf("docs/team.md")) {
            const Result<void> done = attempt([&] { printed += follow(machines, example); });
            QVERIFY2(done, qPrintable(done ? QString() : example.place() + ": " + done.error().message()));
        }
        QVERIFY2(printed.contains("alpha") && printed.contains("beta") && !printed.contains("ERROR"),
                 qPrintable(printed));
        QCOMPARE(machines.hosts[0].workspace().seat().role(), Role::Operator);
        QCOMPARE(Workspace(machines.laptop.path("monday")).importNames(), QStringList{"stock"});

        const Workspace founder = machines.laptop.workspace();
        renameOver(machines.laptop.write("next", "sku\nA-1\n"), machines.feeds.path("stock.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(QDir(machines.feeds.path()).isEmpty(QDir::Files), patience);
        const std::vector<Load> loads = History(founder).loads("stock");
        QCOMPARE(loads.size(), 1);
        QCOMPARE(summaryOf(loads[0]), "applied added=1");
        VERIFY_CONTAINS(loads[0].by, "runner@");
    }
};

STUDIO_TEST(TeamManualTest)

} // namespace studio::tests

#include "team_manual_test.moc"
