#include "core/notify/webhook.h"

#include "core/base/json.h"
#include "core/net/curl.h"
#include "core/notify/notice_secrets.h"

#include <QRegularExpression>

namespace studio {

QString harmlessInChat(QString text) {
    // Slack and its like take <!channel> and <@user> for mentions, and others a bare @all.
    static const QRegularExpression opening(R"(<(?![\s=\d]))");
    const QString unseen(QChar(0x200B));
    return text.replace(opening, QStringLiteral("‹")).replace('@', '@' + unseen).replace("](", ']' + unseen + '(');
}

void postToWebhook(const Workspace& workspace, const QString& variable, const Notice& notice, const Job& job) {
    constexpr double patienceSeconds = 20;
    workspace.seat().require({Permission::toSend(variable, {})});
    const QUrl url = webhookAddressIn(variable);
    const QJsonObject body{{"id", notice.id},
                           {"event", nameOf(notice.event)},
                           {"text", harmlessInChat(notice.subject + '\n' + notice.text)},
                           {"load", notice.load.isEmpty() ? QJsonValue() : notice.load}};
    Curl curl({Text::tr("The webhook in %1").arg(variable), "http,https", {}, patienceSeconds});
    curl.hide(url.host());
    curl.setList(CURLOPT_HTTPHEADER, {"Content-Type: application/json", "Expect:"});
    curl.set(CURLOPT_COPYPOSTFIELDS, compactJson(body).toUtf8());
    if (const long status = curl.perform({.url = url.toEncoded()}, job); status / 100 != 2)
        curl.failWith(Text::tr("The server answers with status %1.").arg(status));
}

} // namespace studio
