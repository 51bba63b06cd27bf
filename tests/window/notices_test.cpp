#include "core/base/keychain.h"
#include "core/notify/notice_rules.h"
#include "core/notify/notice_settings.h"
#include "core/run/loads.h"
#include "tests/support/nginx_servers.h"
#include "tests/support/private_keyring.h"
#include "tests/window/user.h"
#include "ui/load/import_page.h"

#include <QApplication>
#include <QDBusConnection>

namespace studio::tests {

// What a desktop runs to show notifications.
class NotificationService : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList shown;

public slots:
    uint Notify(const QString&, uint, const QString&, const QString& title, const QString& text, const QStringList&,
                const QVariantMap&, int) {
        shown << title + '\n' + text;
        return uint(shown.size());
    }

signals:
    void ActionInvoked(uint /*notification*/, const QString& /*action*/);
};

class NoticesTest : public QObject {
    Q_OBJECT

    static void setUpMail(const QJsonObject& server) {
        type("mail.host", "127.0.0.1");
        type("mail.port", QString::number(server["port"].toInt()));
        type("mail.from", "imports@example.com");
    }

    static void defineImport(const Studio& made) { made.define("t", plainFile); }

    static inline std::optional<PrivateKeyring> keyring;
    SmtpServer m_server;

private slots:
    void initTestCase() {
        // GLib ends a program whose bus goes away, so the bus outlives the keychain's thread.
        qAddPostRoutine([] { keyring.reset(); });
        keyring.emplace();
        QTRY_VERIFY_WITH_TIMEOUT(isKeychainAvailable({}), 30'000);
    }

    void init() { m_server.forgetMails(); }

    void setsUpAMailRuleWhosePasswordGoesToTheKeychain() {
        const GuardedSmtpServer guarded(m_server);
        const Studio studio(defineImport);
        chooseFromMenuBar("Tools", "Notices…");
        setUpMail(guarded.settings());
        type("mail.user", "ann");
        type("Password", "wrong");
        type("mail.tlsCaFile", guarded.settings()["tlsCaFile"].toString());
        click("New rule");
        click("Late");
        click("Send a trial");
        waitForText("The rule tells nobody");
        typeInCell("rules[0].to", 0, 0, "ops@example.com");
        click("Send a trial");
        waitForText("Use an app password");
        clickItem("Mail server and rules", "Mail server\n127.0.0.1");
        type("Password", GuardedSmtpServer::password);
        click("Send a trial");
        waitForText("The trial was delivered");
        click("Save");
        waitForText("Saved.");
        click("Close");

        QVERIFY(!studio.folder.read("workspace/notices.json").contains(GuardedSmtpServer::password.toUtf8()));
        QCOMPARE(readNoticeRules(studio.workspace).rules.at(0).events, (QStringList{"failed", "held", "recovered"}));
        studio.load("t", "id\na\n");
        waitFor("the mail", [&] { return m_server.summary().contains("ops@example.com: t: a load failed"); });
    }

    void everySettingHasAControlAndRulesCanBeRemoved() {
        const Studio studio([](const Studio& made) {
            made.folder.write("workspace/notices.json",
                              R"({"version": 1, "rules": [{"on": ["held"], "webhookEnv": "ONE"},
                                                           {"on": ["digest"], "webhookEnv": "TWO"}]})");
        });
        chooseFromMenuBar("Tools", "Notices…");
        for (const Setting& setting : mailSettings())
            QCOMPARE(find<QWidget>("mail." + setting.key).accessibleName(), setting.label);
        clickItem("Mail server and rules", "Rule 2: TWO\nDaily digest");
        for (const Setting& setting : noticeRuleSettings())
            QCOMPARE(find<QWidget>("rules[1]." + setting.key).accessibleName(), setting.label);
        type("rules[1].at", "soon");
        clickItem("Mail server and rules", "Rule 1: ONE\nHeld");
        click("Remove the rule");
        click("Save");
        waitForText("\"soon\" is not a time");
        type("rules[0].at", "06:15");
        click("Close");
        waitForText("Discard your edits?");
        press(Qt::Key_Escape);
        click("Save");
        waitForText("Saved.");
        const std::vector<NoticeRule> rules = readNoticeRules(studio.workspace).rules;
        QCOMPARE(rules.size(), 1U);
        QCOMPARE(rules[0].webhookVariable + rules[0].digestSchedule.at.toString(), "TWO06:15:00");
    }

    void aDocumentThatCannotBeReadIsNotOverwritten() {
        const Studio studio([](const Studio& made) { made.folder.write("workspace/notices.json", "[1,"); });
        chooseFromMenuBar("Tools", "Notices…");
        waitForText("The notices cannot be read");
        for (const auto* button : frontWindow()->findChildren<QAbstractButton*>())
            QVERIFY(button->text() != "Save" || !button->isEnabled());
    }

    void sendsTheRowsThatAreShownToTheSupplier() {
        const Studio studio([](const Studio& made) {
            defineImport(made);
            made.load("t", "id,name,qty\na,Ann,1\nb,Bolt,many\nc,Cog,few\n");
        });
        clickItem("Imports", "t");
        clickTab("Bad rows");
        type("Search", "Cog");
        waitForRow("Bad rows", 0, "Cog");
        click("Send to supplier…");
        click("Set it up…");
        setUpMail(m_server.settings());
        pick("mail.tls", "Off");
        click("Save");
        waitForText("Saved.");
        click("Close");
        type("To", "data");
        click("Send");
        waitForText("\"data\" is not one mail address");
        type("To", "data@example.org, boss@example.org");
        click("Send");
        waitForText("Rows attached: 1");

        QCOMPARE(m_server.summary(),
                 QStringList{"data@example.org, boss@example.org: t: rows that could not be loaded"});
        const QString back = studio.folder.write("back.xlsx", m_server.mails()[0].attachments.first());
        const LoadCounts counts = runImport(studio.workspace, {"t", {back}, true}).counts();
        QVERIFY(counts.read == 1 && counts.bad == 1 && counts.deleted == 0);
    }

    void theDesktopTellsOfTroubleWhileTheWindowIsInTheBackground() {
        NotificationService service;
        QDBusConnection bus =
            QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), "desktop");
        QVERIFY(bus.registerObject("/org/freedesktop/Notifications", &service,
                                   QDBusConnection::ExportAllSlots | QDBusConnection::ExportAllSignals));
        QVERIFY(bus.registerService("org.freedesktop.Notifications"));
        const Studio studio([](const Studio& made) {
            defineImport(made);
            made.define("u", plainFile);
        });
        clickItem("Imports", "u");
        press(Qt::Key_0, Qt::ControlModifier);
        studio.load("u", "id\na\n");
        waitForText("1 import needs you");
        studio.window->hide();
        studio.load("t", "<b>id</b>\na\n");
        waitFor("a notification", [&] { return !service.shown.isEmpty(); });
        QCOMPARE(service.shown.size(), 1);
        VERIFY_CONTAINS(service.shown[0], "t: Failed\n");
        VERIFY_CONTAINS(service.shown[0], "‹b›id");
        waitFor("the window to come back", [&] {
            emit service.ActionInvoked(1, "default");
            return studio.window->isVisible();
        });
        QCOMPARE(find<ImportPage>().importName(), "t");
    }
};

STUDIO_TEST(NoticesTest)

} // namespace studio::tests

#include "notices_test.moc"
