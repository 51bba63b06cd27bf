// A workspace with the import t, and short ways to say who is told.
#pragma once

#include "tests/support/inbox_workspace.h"
#include "tests/support/nginx_servers.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class TellingWorkspace : public InboxWorkspace {
public:
    TellingWorkspace() { define("t"); }

    // `rules` are JSON objects in single quotes, in which HOOK stands for the setting of the test's webhook.
    void tell(QString rules, const QJsonObject& mail = {}) const {
        rules.replace("HOOK", QString("'webhookEnv': '%1'").arg(WebhookServer::variable)).replace('\'', '"');
        QJsonObject json = parseJsonObject(("{\"version\": 1, \"rules\": [" + rules + "]}").toUtf8(), "test");
        if (!mail.isEmpty())
            json["mail"] = mail;
        workspace.definitions().write(noticesDocument, compactJson(json).toUtf8());
    }

    Load runOnText(const QByteArray& text, const QString& name = "t") const {
        return runImport(workspace, {.importName = name, .files = {write("given/in.csv", text)}});
    }
    Load runOnWrongFile(const QString& name = "t") const { return runOnText("id\na\n", name); }

    // Why the oldest task is owed.
    QString obstacle() const { return History(workspace).store().tasks({}).at(0).obstacle; }
};

inline const QString hookForAll = QStringLiteral(
    "{'on': ['applied', 'failed', 'held', 'late', 'finding', 'badRows', 'newColumns', 'recovered'], HOOK}");

} // namespace studio::tests
