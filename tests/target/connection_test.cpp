#include "core/store/team/store_file.h"
#include "core/target/browse.h"
#include "tests/support/database_test.h"

#include <QDirIterator>

namespace studio::tests {

class ConnectionTest : public DatabaseTest {
    Q_OBJECT

    static Result<QString> reach(const TestServer& server, const QVariantMap& changes,
                                 const QString& typedPassword = {}) {
        QVariantMap entry = server.connection().toVariantMap();
        entry.insert(changes);
        return attempt([&] {
            const auto stager =
                Connection::unsaved(Workspace(), QJsonObject::fromVariantMap(entry), typedPassword).open({});
            const auto rows = stager->query(
                driver() == "postgresql"
                    ? "SELECT cipher FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
                    : QString("SELECT variable_value FROM %1.session_status WHERE variable_name = 'SSL_CIPHER'")
                          .arg(driver() == "mysql" ? "performance_schema" : "information_schema"));
            std::vector<Value> row;
            rows->next(row);
            return QString(row.front().text.empty() ? "plain" : "encrypted");
        });
    }

    static QString outcomeOf(const Result<QString>& reached) { return reached ? *reached : reached.error().message(); }

private slots:
    void initTestCase_data() { addServers(); }

    void tlsIsAsStrictAsItsSetting() {
        const TestServer secure(driver(), true);
        const QString certificate = secure.certificateFile();
        QCOMPARE(outcomeOf(reach(secure, {{"tls", "off"}})), "plain");
        QCOMPARE(outcomeOf(reach(secure, {})), "encrypted");
        QCOMPARE(outcomeOf(reach(secure, {{"tls", "require"}})), "encrypted");
        QCOMPARE(outcomeOf(reach(secure, {{"tls", "verify"}, {"tlsCaFile", certificate}})), "encrypted");
        VERIFY_CONTAINS(outcomeOf(reach(secure, {{"tls", "verify"}})), "certificate");
        VERIFY_CONTAINS(
            outcomeOf(reach(secure, {{"tls", "verify"}, {"tlsCaFile", certificate}, {"host", "localhost"}})),
            driver() == "postgresql" ? "host name" : "certificate");
        VERIFY_CONTAINS(outcomeOf(reach(secure, {{"tlsCaFile", certificate}})), "only if");

        QCOMPARE(outcomeOf(reach(*server(), {})), "plain");
        VERIFY_CONTAINS(outcomeOf(reach(*server(), {{"tls", "require"}})), "SSL");
        VERIFY_CONTAINS(outcomeOf(reach(*server(), {{"tls", "verify"}, {"tlsCaFile", certificate}})), "SSL");
    }

    void aTypedPasswordComesBeforeTheVariable() {
        const QVariantMap unset{{"passwordEnv", "STUDIO_TEST_UNSET"}};
        VERIFY_CONTAINS(outcomeOf(reach(*server(), unset)), "STUDIO_TEST_UNSET");
        QCOMPARE(outcomeOf(reach(*server(), unset, TestServer::password)), "plain");
        const QString wrong = outcomeOf(reach(*server(), {}, "hunter2"));
        QVERIFY2(wrong.contains("tester"), qPrintable(wrong));
        QVERIFY(!wrong.contains("hunter2"));
    }

    void theWrongDriverIsNamed() {
        VERIFY_CONTAINS(outcomeOf(reach(*server(), {{"driver", "oracle"}})), "must be one of");
        if (speaksMySql())
            QCOMPARE(reach(*server(), {{"driver", driver() == "mysql" ? "mariadb" : "mysql"}}).error().setting,
                     "driver");
    }

    // Sharing copies a connection's entry into store.json, which has a check of its own.
    void aStoreTakesEverySettingOfAConnection() {
        QJsonObject entry{{"driver", "postgresql"}, {"port", 5432}};
        for (const Setting& setting : connectionSettings()) {
            const bool hasFallback = !setting.fallback.isUndefined() && !setting.fallback.isNull();
            if (!entry.contains(setting.key))
                entry[setting.key] = hasFallback ? setting.fallback : "text";
        }
        QCOMPARE(errorOf([&] { StoreFile::parse(StoreFile{.store = entry}.toText(), {}); }).cause, "");
    }

    void noFileGetsThePassword() {
        const TestWorkspace studio(server());
        studio.define();
        QCOMPARE(summaryOf(studio.run("a,A,1")), "applied added=1");
        QJsonObject entry = server()->connection();
        entry["password"] = TestServer::password;
        QCOMPARE(errorOf([&] { saveConnection(studio.workspace, "other", entry); }).setting, "passwordEnv");
        for (QDirIterator files(studio.folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString name = QDir(studio.folder.path()).relativeFilePath(files.next());
            QVERIFY2(!studio.folder.read(name).contains(TestServer::password.left(4).toUtf8()), qPrintable(name));
        }
    }

    void entriesAreSavedAndRemoved() {
        const TestWorkspace studio(server());
        saveConnection(studio.workspace, "second", server()->connection());
        removeConnection(studio.workspace, "target");
        QCOMPARE(connectionNames(studio.workspace), (QStringList{"local", "second"}));
        QCOMPARE(connectionEntry(studio.workspace, "second"), server()->connection());
        QVERIFY(testConnection(Connection(studio.workspace, "second"))
                    .contains(QRegularExpression("(?i)^" + driver() + " \\d+\\.\\d")));
    }
};

STUDIO_TEST(ConnectionTest)

} // namespace studio::tests

#include "connection_test.moc"
