// What holds for each kind of server. With STUDIO_TEST_MINIO set, it runs on S3 instead of the others.
#include "core/source/remote/browsing.h"
#include "tests/fetch/served.h"
#include "tests/support/strikes.h"

#include <QRandomGenerator>

namespace studio::tests {
namespace {

const Victim fetchingVictim("fetch", [](const QStringList& arguments, const Job& job) {
    fetchFiles(Workspace(arguments[0]), "t", job);
});

// More than the buffers of a socket hold.
QByteArray largeContent() {
    QByteArray bytes(24 << 20, '\0');
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(bytes.data()), bytes.size() / 4);
    return bytes;
}

// Once a transfer is under way: the first report only names the file.
Job doingMidway(const std::function<void()>& deed) {
    return {.report = [deed, reports = std::make_shared<int>()](const Progress& progress) {
        if (progress.phase.startsWith("Fetching") && ++*reports == 2)
            deed();
    }};
}

} // namespace

class EverySourceTest : public QObject {
    Q_OBJECT

    static QString scheme() {
        QFETCH_GLOBAL(QString, scheme);
        return scheme;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("scheme");
        const QStringList usual{"sftp", "ftp", "ftps", "https", "imaps"};
        for (const QString& one : qEnvironmentVariableIsSet("STUDIO_TEST_MINIO") ? QStringList{"s3"} : usual)
            QTest::newRow(qPrintable(one)) << one;
    }

    void eachVersionIsLoadedOnce() {
        const Served home(scheme());
        home.offer("stock.csv", "a,Ann,1", 300);
        QCOMPARE(home.drain(), "a,Ann,1");
        int transfers = 0;
        QCOMPARE(home.fetch({.report = [&](const Progress&) { ++transfers; }}), "");
        QCOMPARE(transfers, 0);
        home.offer("stock.csv", "a,Ann,2", 200);
        QCOMPARE(home.drain(), "a,Ann,2");
        home.offer("stock.csv", "a,Ann,1", 100);
        QCOMPARE(home.drain(), "a,Ann,1");
        VERIFY_CONTAINS(home.run("t").reason, "The server has nothing new.");
        QCOMPARE(home.statuses(), "applied applied applied failed");
    }

    void aNewVersionWaitsBehindItsNamesake() {
        const Served home(scheme());
        home.use({}, "'pattern': 'stock.csv'");
        // The server's clock jumps back, and then hours ahead.
        for (const auto& [rows, age] : {std::pair("a,Ann,1", 100), {"a,Ann,2", 9000}, {"a,Ann,3", -9000}}) {
            home.offer("stock.csv", rows, age);
            QCOMPARE(home.fetch(), "stock.csv");
        }
        QCOMPARE(home.drain(), "a,Ann,1|a,Ann,2|a,Ann,3");
        QCOMPARE(QDir(home.path("inbox/t")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList());
    }

    void theOldestGoesFirstOrOnlyTheNewest() {
        const Served home(scheme());
        if (home.server.isWeb())
            QSKIP("A link has one file.");
        home.use({}, "'pattern': 'stock*.csv'");
        home.offer("stock_z.csv", "a,Ann,1", 600);
        home.offer("readme.txt", "b,Bolt,1", 550);
        home.offer("stock_a.csv", "a,Ann,2", 500);
        home.offer("stock_b.csv.part", "b,Bolt,1", 450);
        QCOMPARE(home.drain(), "a,Ann,1|a,Ann,2");
        home.use({{"newestOnly", true}}, "'pattern': 'stock*.csv'");
        home.offer("stock_y.csv", "a,Ann,3", 400);
        home.offer("stock_b.csv", "a,Ann,4", 300);
        home.offer("notes.txt", "b,Bolt,1", 200);
        QCOMPARE(home.drain(), "a,Ann,4");
        home.use({}, "'pattern': 'stock*.csv'");
        QCOMPARE(home.fetch(), "");
    }

    void aTransferThatIsCutOrCancelledLeavesNothing() {
        Served home(scheme());
        const QByteArray content = largeContent();
        home.server.offer("stock.csv", content);
        const Error cut = home.fetchError(doingMidway([&] { home.server.crash(); }));
        QCOMPARE(cut.kind, ErrorKind::Environment);
        QCOMPARE(home.filesUnder("inbox"), "");
        home.server.start();

        std::atomic<bool> isCancelled = false;
        Job job = doingMidway([&] { isCancelled = true; });
        job.isCancelled = [&] { return isCancelled.load(); };
        QCOMPARE(home.fetchError(job).kind, ErrorKind::Cancelled);
        QCOMPARE(home.filesUnder("inbox"), "");

        home.use({{"maxMegabytes", 2}});
        QCOMPARE(home.fetchError().setting, "maxMegabytes");
        QCOMPARE(home.filesUnder("inbox"), "");

        home.use();
        QCOMPARE(home.fetch(), "stock.csv");
        QVERIFY(home.read("inbox/t/stock.csv") == content);
    }

    void aServerThatHangsIsGivenUpOrCancelled() {
        Served home(scheme());
        home.server.offer("stock.csv", largeContent());
        std::atomic<bool> isFrozen = false;
        Job job = doingMidway([&] {
            home.server.freeze();
            isFrozen = true;
        });
        // Only once the bytes that were on their way have been read, and nothing stirs.
        QElapsedTimer sinceReport;
        std::mutex mutex;
        job.report = [&, inner = job.report](const Progress& progress) {
            inner(progress);
            const std::scoped_lock lock(mutex);
            sinceReport.start();
        };
        job.isCancelled = [&] {
            const std::scoped_lock lock(mutex);
            return isFrozen && sinceReport.isValid() && sinceReport.elapsed() > 200;
        };
        home.use({{"timeoutSeconds", 3600}});
        QCOMPARE(home.fetchError(job).kind, ErrorKind::Cancelled);
        home.use({{"timeoutSeconds", 0.2}});
        const Load load = home.run("t");
        QCOMPARE(load.errorSetting, "timeoutSeconds");
        VERIFY_CONTAINS(load.reason, home.server.remote().value("url").toString());
        QCOMPARE(home.filesUnder("inbox"), "");
    }

    void aFileThatStillGrowsIsLeft() {
        const Served home(scheme());
        if (home.server.isMail() || home.server.isBucket())
            QSKIP("It lists only whole files.");
        // A listing's times count for nothing, since the server's clock may be wrong.
        const qint64 age = home.server.isWeb() ? -60 : 7200;
        home.offer("stock.csv", "a,Ann,1", age);
        home.use({}, {}, "'settleSeconds': 0.1");
        const auto grow = [&](const Progress& progress) {
            if (progress.phase.startsWith("Waiting"))
                home.offer("stock.csv", "a,Ann,1 b,Bolt,2", age);
        };
        VERIFY_CONTAINS(home.run("t", {.report = grow}).reason, "is still changing on the server");
        QCOMPARE(home.filesUnder("inbox"), "");
        if (!home.server.isWeb()) {
            const Job job =
                doingAt("download a file", [&] { home.offer("stock.csv", "a,Ann,1 b,Bolt,2 c,Cog,3", age); });
            QCOMPARE(home.fetch(job), "");
        }
        home.offer("stock.csv", "a,Ann,1 b,Bolt,2 c,Cog,3", age);
        QCOMPARE(home.drain(), "a,Ann,1 b,Bolt,2 c,Cog,3");
    }

    void aKillOrAFaultAtAnyStepLosesAndRepeatsNothing() {
        const Served served(scheme());
        const bool hasTwo = !served.server.isWeb();
        if (hasTwo)
            served.offer("early.csv", "a,Ann,1", 200);
        served.offer("stock.csv", "a,Ann,2");
        int step = 0;
        for (bool wasStruck = true; wasStruck; ++step) {
            const InboxWorkspace home;
            home.define("t", Served::sourceWith(served.server.remote(), {}));
            wasStruck = step % 2 == 0 ? fetchingVictim.kill({home.path()}, step / 2)
                                      : fetchingVictim.fail({home.path()}, step / 2);
            QCOMPARE(Served::drain(home), hasTwo ? "a,Ann,1|a,Ann,2" : "a,Ann,2");
            QCOMPARE(home.filesUnder("inbox"), "");
        }
        QVERIFY(step > 8);
    }

    void aNameIsOnlyAName() {
        const Served home(scheme(), scheme() == "https"
                                        ? "add_header Content-Disposition 'attachment; filename=\"../../up.csv\"';"
                                        : "");
        QList<std::pair<QByteArray, QString>> names{{"stock.csv", "up.csv"}};
        if (!home.server.isWeb())
            names = {{"a b+c%41#?&;*.csv", "a b+c%41#?&;*.csv"},
                     {"-rf \"$(x)'.csv", "-rf \"$(x)'.csv"},
                     {"20270101120000 x.csv", "20270101120000 x.csv"},
                     {"Größe 価格.csv", "Größe 価格.csv"},
                     {"tab\t.csv", "tab_.csv"}};
        if (home.server.isMail())
            names << QList<std::pair<QByteArray, QString>>{
                {"../../up.csv", "up.csv"},
                {"..\\..\\back.csv", "back.csv"},
                {".profile", "profile"},
                {QByteArray(300, 'n'), QString(40, 'n') + u'…' + QString(40, 'n')}};
        else if (!home.server.isWeb() && !home.server.isBucket())
            names << std::pair<QByteArray, QString>("caf\xe9.csv", "caf\uFFFD.csv");
        // vsftpd masks control characters in its listings, so nobody can name such a file.
        if (scheme().startsWith("ftp"))
            names.removeIf([](const auto& name) { return name.first.contains('\t'); });
        for (const auto& [sent, kept] : names)
            home.server.offer(sent, kept.toUtf8());
        QCOMPARE(fetchFiles(home.workspace, "t").files.size(), size_t(names.size()));
        for (const auto& [sent, kept] : names)
            QCOMPARE(home.read("inbox/t/" + kept), kept.toUtf8());
        QCOMPARE(home.fetch(), "");
    }

    void aLongListingIsReadToItsEnd() {
        constexpr int count = 2500;
        const Served home(scheme());
        if (home.server.isWeb())
            QSKIP("A link has one file.");
        QList<std::pair<QByteArray, QByteArray>> files;
        for (int number = 1; number <= count; ++number)
            files.emplace_back("stock" + QByteArray::number(number) + ".csv", "x");
        home.server.offerAll(files);
        // Fetching them all would mostly test the disk.
        const RemoteAccess access(home.workspace, readRemoteSettings(home.server.remote()), QTimeZone::utc(), {});
        QSet<QString> entries;
        for (const RemoteFile& file : openRemote(access)->list({{"stock*"}}))
            entries << file.entry;
        QCOMPARE(entries.size(), count);
        home.use({{"newestOnly", true}});
        QCOMPARE(home.fetch(), "stock2500.csv");
        home.use();
        QCOMPARE(home.fetch(), "");
    }

    void anUnprovenServerOrAWrongPasswordGivesNothing() {
        Served home(scheme());
        home.offer("stock.csv", "a,Ann,1");
        if (scheme() != "ftp") {
            const QString key = scheme() == "sftp" ? "hostKey" : "tlsCaFile";
            const QString other =
                scheme() == "sftp" ? "SHA256:" + QString(43, 'A') : home.server.makeCertificate("other", "127.0.0.1");
            for (const QJsonValue& proof : {QJsonValue(), QJsonValue(other)}) {
                home.use({{key, proof}});
                QCOMPARE(home.run("t").errorSetting, key);
            }
        }
        if (home.server.remote().contains("tlsCaFile")) {
            const QString key = home.server.isBucket() ? "endpoint" : "url";
            home.use({{key, home.server.remote().value(key).toString().replace("127.0.0.1", "localhost")}});
            QCOMPARE(home.run("t").errorSetting, "tlsCaFile");
        }
        qputenv("STUDIO_TEST_WRONG_PASSWORD", "hush-hush");
        home.use({{"passwordEnv", "STUDIO_TEST_WRONG_PASSWORD"}});
        const Load refused = home.run("t");
        QVERIFY(refused.deservesRetry());
        QVERIFY(!home.logOf(refused).contains("hush-hush"));
        home.use();
        home.server.crash();
        VERIFY_CONTAINS(home.run("t").reason, home.server.remote().value("url").toString());
        QCOMPARE(home.filesUnder("inbox"), "");
    }

    void onlyWhatWasAppliedIsDeletedOrMoved() {
        const Served home(scheme());
        if (home.server.isWeb())
            QSKIP("A link cannot be cleared.");
        home.use({{"afterLoad", "delete"}});
        home.server.offer("1.csv", "other,headers\n1,2\n", 500);
        home.offer("2.csv", "a,Ann,1", 400);
        QCOMPARE(home.run("t").status, LoadStatus::Failed);
        const Load staged = runImport(home.workspace, {.importName = "t", .stageOnly = true});
        QCOMPARE(home.server.count(), 2);
        QCOMPARE(approveLoad(home.workspace, staged.id, true).reason, "");
        QCOMPARE(home.server.count(), 1);

        home.use({{"afterLoad", "move"}, {"moveTo", "done"}});
        for (const char* rows : {"a,Ann,2", "a,Ann,3"}) {
            home.offer("3.csv", rows, 300);
            QCOMPARE(home.drain(), rows);
        }
        QCOMPARE(home.server.count(), 1);
        QCOMPARE(home.server.count("done"), 2);
    }

    void aNewerVersionIsNotDeletedAndAnOutageIsMadeUpFor() {
        Served home(scheme());
        if (home.server.isWeb())
            QSKIP("A link cannot be cleared.");
        home.use({{"afterLoad", "delete"}});
        home.offer("stock.csv", "a,Ann,1", 300);
        QCOMPARE(home.run("t", doingAt("start", [&] { home.offer("stock.csv", "a,Ann,2", 200); })).reason, "");
        QCOMPARE(home.server.count(), 1);
        VERIFY_CONTAINS(home.run("t", doingAt("start", [&] { home.server.crash(); })).reason, "still on the server");
        QCOMPARE(home.rows(), "a,Ann,2");
        QCOMPARE(home.owedTasks(), "release");
        home.server.start();
        QCOMPARE(home.drain(), "");
        QCOMPARE(home.owedTasks(), "");
        QCOMPARE(home.server.count(), 0);
    }

    void aSampleDoesNotCountAsFetched() {
        const Served home(scheme());
        home.offer("stock.csv", "a,Ann,1");
        const RemoteBrowser browser{home.workspace, home.workspace.readImport("t")};
        const std::vector<RemoteFile> files = browser.list({});
        QCOMPARE(files.size(), 1U);
        QCOMPARE(files[0].name, "stock.csv");
        QCOMPARE(files[0].size, Served::feed("a,Ann,1").size());
        // No time zone has crept in.
        QVERIFY(std::abs(files[0].modified - QDateTime::currentMSecsSinceEpoch()) < 20 * 60'000);
        QCOMPARE(readWholeFile(browser.fetchSample(files[0], {})), Served::feed("a,Ann,1"));
        QCOMPARE(home.fetch(), "stock.csv");
    }
};

STUDIO_TEST(EverySourceTest)

} // namespace studio::tests

#include "every_source_test.moc"
