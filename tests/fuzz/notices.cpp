// notices.json, from its text to the bytes of a mail. Nothing is sent.
#include "core/base/json.h"
#include "core/notify/notice_rules.h"
#include "tests/fuzz/target.h"

#include <QRegularExpression>

namespace studio::fuzz {
namespace {

void runNotices(const QByteArray& input) {
    NoticeRules all;
    if (!succeeds(ErrorKind::Definition,
                  [&] { all = noticeRulesOf(Workspace(scratch().path()), parseJsonObject(input, "in")); }))
        return;
    static const QRegularExpression breaking(R"([\r\n<>,])");
    for (const NoticeRule& rule : all.rules) {
        require(!rule.to.join(QString()).contains(breaking), "an address is one address");
        if (rule.to.isEmpty())
            continue;
        const QByteArray mail = encodeMail({rule.to, "a\r\nBcc: b", rule.imports.join(' ')}, all.mail->from);
        require(!mail.left(mail.indexOf("\r\n\r\n")).contains("\nBcc"), "text adds no header");
    }
}

QByteArrayList noticeSeeds() {
    return {QByteArray("{'version':1,'mail':{'host':'h.example','from':'A b <a@example.com>','tls':'off','user':'u'},"
                       "'rules':[{'on':['held','digest'],'at':'7:30','timeZone':'UTC','imports':['a*'],"
                       "'to':['b@example.com','C <c@example.com>'],'webhookEnv':'HOOK'}]}")
                .replace('\'', '"')};
}

QByteArrayList noticeWords() {
    return {"\\r\\n", "\\nBcc: ", "\\u0000", "\\\"", "=?utf-8?q?=0A?=", "[::1]"};
}

} // namespace

Target noticesTarget() {
    return {"notices", runNotices, noticeSeeds, noticeWords};
}

} // namespace studio::fuzz
