// What is peculiar to one kind of server.
#include "core/run/imports/kept_versions.h"
#include "core/run/imports/restoring.h"
#include "core/source/remote/mail.h"
#include "core/source/remote/replies.h"
#include "tests/fetch/served.h"

#include <QScopeGuard>

namespace studio::tests {

class ProtocolsTest : public QObject {
    Q_OBJECT

private slots:
    void knownHostsOrAnyKeyOfTheServerVouchesForIt() {
        const Served home("sftp");
        const auto restore = qScopeGuard([before = qgetenv("HOME")] { qputenv("HOME", before); });
        qputenv("HOME", home.path().toUtf8());
        home.offer("1.csv", "a,Ann,1");
        home.use({{"hostKey", QJsonValue()}});
        VERIFY_CONTAINS(home.fetchError().cause, home.server.fingerprintOf("host"));
        QVERIFY(!home.server.home().read("log").contains("Accepted"));
        home.write(".ssh/known_hosts", "[127.0.0.1]:" + home.server.origin().section(':', -1).toUtf8() + ' ' +
                                           home.server.home().read("second-host.pub"));
        QCOMPARE(home.fetch(), "1.csv");
        removeFile(home.path(".ssh/known_hosts"));
        home.offer("2.csv", "a,Ann,1");
        home.use({{"hostKey", home.server.fingerprintOf("second-host")}});
        QCOMPARE(home.fetch(), "2.csv");
    }

    void sftpFollowsLinksToFilesAndLeavesNoHandleOpen() {
        const Served home("sftp");
        QVERIFY(QFile::link(home.write("elsewhere", "x"), home.server.folder() + "/link.csv"));
        QVERIFY(QFile::link(home.path("absent"), home.server.folder() + "/broken.csv"));
        makeFolder(home.server.folder() + "/folder.csv");
        QCOMPARE(home.fetch(), "link.csv");
        const auto handles = [] { return QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size(); };
        const qsizetype before = handles();
        QCOMPARE(home.fetch(), "");
        home.use({{"url", home.server.origin() + "/absent/"}});
        VERIFY_CONTAINS(home.fetchError().cause, "No such file");
        QCOMPARE(handles(), before);
    }

    void aFileRewrittenWithinItsSecondIsNew() {
        for (const char* scheme : {"sftp", "http"}) {
            const Served home(scheme);
            for (const char* rows : {"a,Ann,1", "a,Ann,2"}) {
                home.offer("stock.csv", rows, 0);
                QCOMPARE(home.drain(), rows);
            }
        }
    }

    void ftpsNeverFallsBackToPlainText() {
        const Served home("ftp");
        home.offer("stock.csv", "a,Ann,1");
        home.use({{"url", home.server.origin().replace("ftp:", "ftps:") + "/out/"}});
        QCOMPARE(home.fetchError().kind, ErrorKind::Environment);
        home.use({{"url", home.server.origin() + "/absent/"}});
        QCOMPARE(home.fetchError().kind, ErrorKind::Environment);
        home.use({{"url", home.server.origin() + "/%2F" + home.server.folder().mid(1)},
                  {"afterLoad", "move"},
                  {"moveTo", "old/2027"}});
        QCOMPARE(home.drain(), "a,Ann,1");
        QCOMPARE(home.server.count("old/2027"), 1);
    }

    void secretsDoNotFollowARedirectToAnotherOrigin() {
        const FileServer other("http",
                               "location /x { auth_basic off; return 200 '[$http_x_key|$http_authorization]'; }");
        const Served home(
            "http",
            "location /away { return 302 " + other.origin() +
                "/x; } location /near { return 302 /x; }"
                "location /x { return 200 '[$http_x_key|$remote_user]'; } location /loop { return 302 /loop; }");
        qputenv("STUDIO_TEST_KEY", "hush");
        for (const auto& [name, seen] : {std::pair("away", "[|]"), {"near", "[hush|tester]"}}) {
            home.use({{"url", home.server.origin() + '/' + name},
                      {"headersEnv", QJsonObject{{"X-Key", "STUDIO_TEST_KEY"}}}});
            QCOMPARE(home.fetch(), name);
            QCOMPARE(home.read(QString("inbox/t/") + name), seen);
            QCOMPARE(home.fetch(), "");
        }
        home.use({{"url", home.server.origin() + "/loop"}});
        VERIFY_CONTAINS(home.fetchError().cause, "without end");
    }

    void aRedirectLeadsToNoOtherProtocol() {
        const FileServer plain("http", "location /file { return 302 file://$document_root/stock.csv; }");
        plain.offer("stock.csv", "x");
        const Served home("https", "return 302 " + plain.origin() + "/stock.csv;");
        VERIFY_CONTAINS(home.fetchError().cause, "not encrypted");
        home.use({{"url", plain.origin() + "/file"}});
        QCOMPARE(home.fetchError().kind, ErrorKind::Environment);
        QCOMPARE(home.filesUnder("inbox"), "");
    }

    void aLinkHasTheDayOfTheRunAndItsQueryStaysOutOfHistory() {
        const Served home("http", "etag off;");
        const QString url = home.server.origin() + "/stock_{date:yyyyMMdd}.csv?token=hush-hush";
        home.define("t", Served::sourceWith(home.server.remote(), {{"url", url}}) +
                             ", 'schedule': {'timeZone': 'Asia/Tokyo'}");
        const Job job{.now = [] { return QDateTime({2027, 3, 4}, {20, 0}, Qt::UTC); }};
        VERIFY_CONTAINS(home.run("t", job).reason, "stock_20270305.csv: The server answers with status 404.");
        home.offer("stock_20270305.csv", "a,Ann,1");
        QCOMPARE(home.run("t", job).status, LoadStatus::Applied);
        QCOMPARE(home.fetch(job), "");
        QTRY_VERIFY(home.server.home().read("access.log").contains(" 304 "));

        home.use({{"url", url}}, "'mode': 'upsert'");
        History history(home.workspace);
        restoreVersion(home.workspace, "t", keptVersions(home.workspace, history, "t").front().hash);
        QCOMPARE(home.workspace.readImport("t").value("source")["remote"]["url"], url);
        for (QDirIterator files(home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QVERIFY2(path.endsWith("imports/t.json") || !readWholeFile(path).contains("hush-hush"), qPrintable(path));
        }
    }

    void onlyTheNamedSendersCountAndNothingIsMarkedAsRead() {
        const Served home("imap");
        home.use({{"from", QJsonArray{"other@bolt.example", FileServer::sender}}}, "'pattern': '*.csv'");
        home.server.offerMessage(mailWith("name.csv", "x", "\"data@acme.example\" <spy@example.net>"));
        home.server.offerMessage(mailWith("longer.csv", "x", "data@acme.example.net"));
        home.server.offerMessage(mailWith("two.csv", "x", "data@acme.example, spy@example.net"));
        home.server.offerMessage(mailWith("capitals.csv", "x", "DATA@Acme.example"));
        home.server.offerMessage("From: other@bolt.example\nContent-Type: message/rfc822\n\n" +
                                 mailWith("forwarded.csv", "x"));
        home.server.offerMessage(mailWith("prices.txt", "x"));
        QCOMPARE(home.fetch(), "capitals.csv forwarded.csv");
        QCOMPARE(QDir(home.server.home().path("mail/cur")).entryList({"*,S"}), QStringList());
        home.use();
        QCOMPARE(home.fetch(), "prices.txt");
    }

    void messagesThatAreNumberedAnewAreNotNew() {
        Served home("imap");
        // With a certificate, it is STARTTLS.
        home.use({{"tlsCaFile", home.server.home().path("server.crt")}, {"afterLoad", "move"}, {"moveTo", "Geprüft"}});
        home.offer("1.csv", "a,Ann,1", 300);
        QCOMPARE(home.fetch(), "1.csv");
        VERIFY_CONTAINS(home.server.home().read("log"), "TLS");
        home.server.crash();
        for (const QFileInfo& file :
             QDir(home.server.home().path("mail")).entryInfoList({"dovecot.*", "dovecot-uidlist"}))
            removeFile(file.filePath());
        home.offer("2.csv", "a,Ann,2", 200);
        home.server.start();
        QCOMPARE(home.drain(), "a,Ann,1|a,Ann,2");
        QCOMPARE(home.server.count("Gepr&APw-ft"), 2);
        home.use({{"url", home.server.origin() + "/Absent"}});
        VERIFY_CONTAINS(home.fetchError().cause, "Absent");
    }

    void aMessageGoesOnceAllItsFilesAreApplied() {
        const Served home("imap", "imap_capability = IMAP4rev1 UIDPLUS");
        home.use({{"afterLoad", "move"}, {"moveTo", "done"}});
        home.server.offerMessage(
            mailWith("b.csv", Served::feed("a,Ann,1"))
                .replace("--cut--", "--cut\nContent-Type: text/csv; name=\"=?ISO-8859-1?Q?=E4.csv?=\"\n"
                                    "Content-Transfer-Encoding: quoted-printable\n\nid,name,qty\na,A=\nnn,2\n--cut--"));
        QCOMPARE(home.fetch(), "b.csv ä.csv");
        QCOMPARE(home.run("t").reason, "");
        QCOMPARE(home.server.count(), 1);
        QCOMPARE(home.drain(), "a,Ann,2");
        QCOMPARE(home.server.count(), 0);
        QCOMPARE(home.server.count("done"), 1);
    }

    void timesAndNamesAreReadAsTheStandardsSay() {
        // In a gap of daylight saving in Europe.
        QCOMPARE(ftpTimeOf("20270328023000.25"), QDateTime({2027, 3, 28}, {2, 30, 0, 250}, Qt::UTC));
        QVERIFY(!ftpTimeOf("Unknown command.").isValid());
        const QList<ImapMessage> messages =
            imapMessagesIn("* 1 FETCH (FLAGS () UID 3)\r\n* 2 fetch (INTERNALDATE \" 5-Mar-2027 "
                           "14:30:00 -0700\" RFC822.SIZE 12 UID 4294967295)\r\n");
        QCOMPARE(messages.size(), 1);
        QCOMPARE(messages[0].uid, 4294967295);
        QCOMPARE(messages[0].received, QDateTime({2027, 3, 5}, {21, 30}, Qt::UTC));
        QCOMPARE(fileNameInDisposition("attachment; filename=\"EURO.csv\"; filename*=utf-8''%e2%82%ac.csv"), "€.csv");
        QCOMPARE(fileNameInDisposition("attachment; filename=\"..\""), "");
        const QByteArray listing =
            "<ListBucketResult><Contents><Key>a+b%2B.csv</Key></Contents><EncodingType>url</EncodingType>";
        QVERIFY(!s3AnswerIn(listing).isListing);
        QCOMPARE(s3AnswerIn(listing + "</ListBucketResult>").objects.value(0).key, "a b+.csv");
    }
};

STUDIO_TEST(ProtocolsTest)

} // namespace studio::tests

#include "protocols_test.moc"
