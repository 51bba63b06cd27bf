#include "core/base/files.h"
#include "core/base/keychain.h"
#include "core/target/connection.h"
#include "tests/support/database_test.h"
#include "tests/support/private_keyring.h"

#include <future>

namespace studio::tests {
namespace {

std::optional<PrivateKeyring> privateKeyring;

} // namespace

class KeychainTest : public QObject {
    Q_OBJECT

    static QString runFromCommandLine(const TestWorkspace& studio, const QStringList& environment = {}) {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("env", QStringList{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"} + environment +
                                 QStringList{STUDIO_CLI, "--workspace", studio.folder.path(), "run", "t", "--json",
                                             "--file", studio.folder.write("t.csv", "id,name,qty\na,A,1\n")});
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAll());
    }

private slots:
    void initTestCase() {
        // GLib ends a program whose bus goes away, so the bus outlives the keychain's thread.
        qAddPostRoutine([] { privateKeyring.reset(); });
        privateKeyring.emplace();
        QTRY_VERIFY_WITH_TIMEOUT(isKeychainAvailable({}), 30'000);
    }

    void aPasswordIsKeptForOneServerAndUser() {
        const TestServer& server = TestServer::shared("postgresql");
        const TestWorkspace studio(&server);
        studio.define();
        QJsonObject entry = server.connection();
        entry["passwordEnv"] = "STUDIO_TEST_OTHER";
        entry["passwordInKeychain"] = true;
        saveConnection(studio.workspace, "target", entry);
        VERIFY_CONTAINS(runFromCommandLine(studio), "The keychain has no password");

        const QString account = Connection(studio.workspace, "target").keychainAccount();
        std::async(std::launch::async, [&] { writeToKeychain(account, TestServer::password, {}); }).get();
        QCOMPARE(summaryOf(studio.run("a,A,1")), "applied added=1");
        VERIFY_CONTAINS(runFromCommandLine(studio), "\"applied\"");
        entry["host"] = "localhost";
        QCOMPARE(errorOf([&] { Connection::unsaved(studio.workspace, entry).open({}); }).setting, "passwordInKeychain");

        const QString noBus = "DBUS_SESSION_BUS_ADDRESS=unix:path=" + privateKeyring->home.filePath("absent");
        VERIFY_CONTAINS(runFromCommandLine(studio, {noBus}), "No keychain is available");
        VERIFY_CONTAINS(runFromCommandLine(studio, {noBus, "STUDIO_TEST_OTHER=" + TestServer::password}),
                        "\"applied\"");

        removeFromKeychain(account, {});
        QVERIFY(!readFromKeychain(account, {}));
    }
};

STUDIO_TEST(KeychainTest)

} // namespace studio::tests

#include "keychain_test.moc"
