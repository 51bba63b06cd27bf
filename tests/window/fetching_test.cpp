#include "core/base/json.h"
#include "core/base/keychain.h"
#include "core/run/loads.h"
#include "tests/support/file_server.h"
#include "tests/support/private_keyring.h"
#include "tests/window/user.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>

namespace studio::tests {

class FetchingTest : public QObject {
    Q_OBJECT

    static QByteArray sourceOf(const FileServer& server) {
        return "\"source\": {\"settleSeconds\": 0, \"remote\": " + compactJson(server.remote()).toUtf8() + '}';
    }

    static inline std::optional<PrivateKeyring> keyring;

private slots:
    void initTestCase() {
        // GLib ends a program whose bus goes away, so the bus outlives the keychain's thread.
        qAddPostRoutine([] { keyring.reset(); });
        keyring.emplace();
        QTRY_VERIFY_WITH_TIMEOUT(isKeychainAvailable({}), 30'000);
    }

    void setsUpAnSftpImport() {
        const FileServer server("sftp");
        server.offer("stock_0304.csv", numberedCsv(3));
        server.offer("readme.txt", "hello");
        const QJsonObject remote = server.remote();
        const Studio studio;
        click("Fetch from a server…");
        type("name", "stock");
        type("source.remote.url", server.origin() + server.home().path() + '/');
        type("source.remote.user", remote["user"].toString());
        type("source.remote.keyFile", remote["keyFile"].toString());
        type("source.settleSeconds", "0");
        click("Test the connection");
        waitForText(server.fingerprintOf("host"));
        click("Trust this server");
        waitForText("the password is not its passphrase");
        type("Password", FileServer::password);
        click("Test the connection");
        waitForText("The connection works.");

        click("Browse the server…");
        clickItem("Files on the server", "out/");
        click("Open the folder");
        clickItem("Files on the server", "stock_0304.csv");
        click("Use as the sample");
        waitForRow("Preview", 2, "k2|item 2");
        click("Save and run…");
        click("Run");
        waitForText("3 added");
        QCOMPARE(studio.sql("SELECT count(*) FROM stock"), QStringList{"3"});
        QCOMPARE(studio.workspace.readImport("stock").value("source")["remote"],
                 QJsonObject({{"url", remote["url"]},
                              {"user", remote["user"]},
                              {"keyFile", remote["keyFile"]},
                              {"hostKey", remote["hostKey"]},
                              {"passwordInKeychain", true}}));
        QVERIFY(!QFile::exists(studio.workspace.path("inbox/stock/readme.txt")));
    }

    void aFileFromALinkNamesTheImport() {
        const FileServer server("http");
        server.offer("stock.csv", numberedCsv(3));
        const Studio studio;
        click("Fetch from a server…");
        for (const QString key : {"url", "user", "passwordEnv"})
            type("source.remote." + key, server.remote().value(key).toString());
        click("Browse the server…");
        clickItem("Files on the server", "stock.csv");
        click("Use as the sample");
        waitForRow("Preview", 2, "k2|item 2");
        QCOMPARE(find<QLineEdit>("Sample file").text(), "stock.csv");
        click("Save and run…");
        click("Run");
        waitForText("3 added");
        QCOMPARE(studio.workspace.importNames(), QStringList{"stock"});
        QCOMPARE(studio.sql("SELECT count(*) FROM stock"), QStringList{"3"});
    }

    void theHelpForTheLoginFitsTheKind() {
        const Studio studio;
        click("Fetch from a server…");
        waitForText("The account on the server.");
        QVERIFY(!visibleText().contains("S3"));
        pick("Files come from", "An S3 bucket");
        waitForText("The access key.");
        waitForText("The secret key.");
    }

    void anotherKindDropsWhatItHasNoUseFor() {
        const Studio studio([](const Studio& made) {
            made.define(
                "t", plainFile,
                "\"source\": {\"remote\": {\"url\": \"sftp://localhost/out/\", \"user\": \"me\", \"keyFile\": \"k\"}}");
        });
        openPage("Source");
        pick("Files come from", "An FTP server with TLS");
        click("Save");
        const QJsonObject expected{{"url", "ftps://localhost/out/"}, {"user", "me"}};
        waitFor("the save", [&] { return studio.workspace.readImport("t").value("source")["remote"] == expected; });
        openPage("Source");
        type("source.remote.url", "https://localhost/stock.csv");
        QCOMPARE(find<QComboBox>("Files come from").currentText(), "A link");
        pick("Files come from", "A folder");
        click("Save");
        waitFor("the save", [&] { return !studio.workspace.readImport("t").contains("source"); });
    }

    void theOverviewFetchesNowOnceTheServerIsBack() {
        FileServer server("ftp");
        server.offer("stock.csv", numberedCsv(3));
        server.crash();
        const Studio studio([&](const Studio& made) {
            made.define("t", plainFile, sourceOf(server));
            runImport(made.workspace, {.importName = "t"});
        });
        waitForText(server.origin());
        server.start();
        click("Fetch now");
        waitFor("the load", [&] { return listLoads(studio.workspace).front().status == LoadStatus::Applied; });
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"3"});
    }

    void aScheduledTransferShowsAndCanBeCancelled() {
        const FileServer server("http", "limit_rate 2k;");
        server.offer("stock.csv", numberedCsv(100'000));
        const Studio studio([&](const Studio& made) {
            made.define("t", plainFile, sourceOf(server) + ", \"schedule\": {\"type\": \"onArrival\"}");
        });
        waitForText("Fetching stock.csv");
        find<QProgressBar>("Progress of t");
        click("Cancel");
        waitFor("its end", [] { return !visibleText().contains("Fetching stock.csv"); });
        QVERIFY(QDir(studio.workspace.path("inbox/t")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }
};

STUDIO_TEST(FetchingTest)

} // namespace studio::tests

#include "fetching_test.moc"
