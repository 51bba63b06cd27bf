#include "core/notify/notice_rules.h"

#include "core/base/json.h"
#include "core/base/stored_version.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/notify/mail.h"
#include "core/notify/notice_secrets.h"
#include "core/notify/notice_settings.h"

#include <QRegularExpression>

namespace studio {
namespace {

[[noreturn]] void refuseInRule(const QString& place, const QString& key, const QString& cause) {
    fail(ErrorKind::Definition, placeOf(place, key), cause, key);
}

Schedule digestScheduleOf(const QJsonObject& rule, const QString& place) {
    QJsonObject daily{{"type", "daily"}, {"at", rule["at"]}};
    daily.insert("timeZone", rule["timeZone"]);
    const Result<Schedule> schedule = attempt([&] {
        Schedule read = readSchedule(daily);
        checkTimeZone(read);
        return read;
    });
    if (!schedule)
        refuseInRule(place, schedule.error().setting, schedule.error().cause);
    return *schedule;
}

NoticeRule noticeRuleOf(const QJsonObject& written, bool hasMailServer, const QString& place) {
    const QJsonObject json = withFallbacks(written, noticeRuleSettings());
    NoticeRule rule{.events = textsOf(json["on"]),
                    .imports = textsOf(json["imports"]),
                    .attaches = json["attach"].toBool(),
                    .webhookVariable = json["webhookEnv"].toString(),
                    .digestSchedule = digestScheduleOf(json, place)};
    for (const QString& event : rule.events) {
        if (!noticeEventNames().contains(event))
            refuseInRule(place, "on",
                         Text::tr("%1 is not one of %2.").arg(quoted(event), quotedList(noticeEventNames())));
    }
    for (const QString& address : textsOf(json["to"]))
        rule.to << mailboxOf(address, placeOf(place, "to")).address;
    if (json.contains("webhookEnv"))
        checkVariableName(rule.webhookVariable, placeOf(place, "webhookEnv"));
    if (rule.to.isEmpty() && rule.webhookVariable.isEmpty())
        refuseInRule(place, "to", Text::tr("The rule tells nobody. Give it a mail address or a webhook."));
    if (!rule.to.isEmpty() && !hasMailServer)
        refuseInRule(place, "to", Text::tr("The rule sends mail, but no mail server is set up."));
    return rule;
}

} // namespace

bool NoticeRule::covers(const QString& importName) const {
    const auto fits = [&](const QString& pattern) {
        const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".");
        return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                                  QRegularExpression::CaseInsensitiveOption)
            .match(importName)
            .hasMatch();
    };
    return imports.isEmpty() || std::ranges::any_of(imports, fits);
}

QString NoticeRule::digestKey() const {
    return (QStringList{digestSchedule.at.toString(), QString::fromUtf8(digestSchedule.timeZone.id())} + imports)
        .join('|');
}

Permissions NoticeRules::permissions() const {
    Permissions all = mail ? mail->permissions() : Permissions();
    for (const NoticeRule& rule : rules) {
        if (!rule.webhookVariable.isEmpty())
            all << Permission::toSend(rule.webhookVariable, {});
    }
    return all;
}

NoticeRules noticeRulesOf(const Workspace& workspace, const QJsonObject& json) {
    failIfNewer(json["version"].toInteger(), noticesVersion, ErrorKind::Definition, "version");
    refuseWrittenPassword(json["mail"].toObject(), "mail.password");
    validateSettings(json, noticeSettings(), {});
    NoticeRules all;
    if (json.contains("mail"))
        all.mail = mailServerOf(workspace, json["mail"].toObject());
    for (const QJsonValue rule : json["rules"].toArray())
        all.rules.push_back(
            noticeRuleOf(rule.toObject(), all.mail.has_value(), placeOf("rules", std::ssize(all.rules))));
    return all;
}

NoticeRules readNoticeRules(const Workspace& workspace) {
    if (!workspace.definitions().has(noticesDocument))
        return {};
    const QJsonObject json = workspace.readDocument(noticesDocument);
    Result<NoticeRules> rules = attempt([&] { return noticeRulesOf(workspace, json); });
    if (!rules)
        rules.error().place.prepend("notices.json, ");
    return valueOrFail(std::move(rules));
}

void saveNotices(const Workspace& workspace, const QJsonObject& json, const std::optional<QJsonObject>& seen) {
    noticeRulesOf(workspace, json);
    const Lock editing = workspace.lockForEditing();
    if (seen && attempt([&] { return workspace.readDocument(noticesDocument); }).value_or(*seen) != *seen)
        fail(ErrorKind::Usage, {}, Text::tr("The notices were edited elsewhere since you opened them."));
    workspace.definitions().write(noticesDocument, formatSettings(json, noticeSettings(), {}));
}

void renameInNotices(const Workspace& workspace, const QString& name, const QString& newName) {
    QJsonObject json = attempt([&] { return workspace.readDocument(noticesDocument); }).value_or(QJsonObject());
    QJsonArray rules = json.value("rules").toArray();
    for (QJsonValueRef entry : rules) {
        QJsonObject rule = entry.toObject();
        QStringList imports = textsOf(rule.value("imports"));
        if (!imports.contains(name, Qt::CaseInsensitive))
            continue;
        std::ranges::replace_if(
            imports, [&](const QString& one) { return one.compare(name, Qt::CaseInsensitive) == 0; }, newName);
        rule["imports"] = QJsonArray::fromStringList(imports);
        entry = rule;
    }
    if (rules == json.value("rules").toArray())
        return;
    json["rules"] = rules;
    workspace.definitions().write(noticesDocument, formatSettings(json, noticeSettings(), {}));
}

} // namespace studio
