#include "core/notify/notice_rules.h"
#include "core/run/imports/renaming.h"
#include "tests/notify/telling_workspace.h"

namespace studio::tests {

class NoticeRulesTest : public QObject {
    Q_OBJECT

    static QJsonObject mailWith(const QString& key = "port", const QJsonValue& value = 25) {
        QJsonObject mail{{"host", "127.0.0.1"}, {"from", "Imports <imports@example.com>"}};
        mail[key] = value;
        return mail;
    }

private slots:
    void aFaultIsRefusedAtItsPlace_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QJsonObject>("mail");
        const auto add = [](const char* place, const QString& rule, const QJsonObject& mail = mailWith()) {
            static int number = 0;
            QTest::addRow("%s %d", place, ++number) << rule << mail;
        };
        add("rules[0].on", "{'on': ['faild'], HOOK}");
        add("rules[0].on", "{'on': [], HOOK}");
        add("rules[0].colour", "{'on': ['held'], HOOK, 'colour': 1}");
        add("rules[0].to", "{'on': ['held']}");
        add("rules[0].to", "{'on': ['held'], 'to': ['a@example.com']}", {});
        for (const char* to : {"ann", "", "a@example.com, b@example.com", "a@example.com b@example.com",
                               "a@example.com\\r\\nBcc: b@example.com", "a@example.com <b@example.com>", "a@"})
            add("rules[0].to", QString("{'on': ['held'], 'to': ['%1']}").arg(to));
        add("rules[0].webhookEnv", "{'on': ['held'], 'webhookEnv': 'https://chat.example/hush'}");
        add("rules[0].at", "{'on': ['digest'], HOOK, 'at': '25:00'}");
        add("rules[0].timeZone", "{'on': ['digest'], HOOK, 'timeZone': 'Berlin'}");
        add("mail.password", {}, mailWith("password", "hush"));
        add("mail.passwordEnv", {}, mailWith("passwordEnv", "hush hush"));
        add("mail.user", {}, mailWith("passwordEnv", "PASSWORD"));
        add("mail.host", {}, mailWith("host", "ann:hush@example.com/x"));
        add("mail.host", {}, mailWith("host", "example.com:25"));
        add("mail.from", {}, mailWith("from", "imports"));
        add("mail.tls", {}, mailWith("tls", "prefer"));
    }

    void aFaultIsRefusedAtItsPlace() {
        QFETCH(QString, rule);
        QFETCH(QJsonObject, mail);
        const TellingWorkspace home;
        home.tell(rule, mail);
        const Error error = errorOf([&] { readNoticeRules(home.workspace); });
        QCOMPARE(error.place, "notices.json, " + QString(QTest::currentDataTag()).section(' ', 0, 0));
        QCOMPARE(error.kind, ErrorKind::Definition);
        QVERIFY2(!error.cause.contains("hush"), qPrintable(error.cause));
    }

    void aNewerVersionIsRefusedByNumber() {
        const TellingWorkspace home;
        home.write("notices.json", R"({"version": 2, "pagers": []})");
        VERIFY_CONTAINS(errorOf([&] { readNoticeRules(home.workspace); }).cause, "Version 2");
    }

    void thePortFollowsTheEncryption() {
        const TellingWorkspace home;
        for (const auto& [tls, address] : {std::pair{"require", "smtp://127.0.0.1:587"},
                                           {"implicit", "smtps://127.0.0.1:465"},
                                           {"off", "smtp://127.0.0.1:25"}}) {
            home.tell({}, mailWith("tls", tls));
            QCOMPARE(readNoticeRules(home.workspace).mail->address(), address);
        }
    }

    void aPatternHasOnlyStarsAndQuestionMarks() {
        const NoticeRule rule{.imports = {"prices*", "stock [eu]", "a?c"}};
        for (const char* name : {"prices", "Prices acme", "stock [eu]", "abc"})
            QVERIFY2(rule.covers(name), name);
        for (const char* name : {"old prices", "stock e", "ac"})
            QVERIFY2(!rule.covers(name), name);
    }

    void aRuleFollowsARenamedImport() {
        const TellingWorkspace home;
        home.tell("{'on': ['held'], 'imports': ['u', 't', 't*'], HOOK}");
        renameImport(home.workspace, "t", "stock", {});
        QCOMPARE(readNoticeRules(home.workspace).rules.at(0).imports, (QStringList{"u", "stock", "t*"}));
    }
};

STUDIO_TEST(NoticeRulesTest)

} // namespace studio::tests

#include "notice_rules_test.moc"
