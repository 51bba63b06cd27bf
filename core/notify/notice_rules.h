// Who is told of what, as notices.json says it.
#pragma once

#include "core/definition/operation.h"
#include "core/definition/workspace.h"
#include "core/notify/mail_server.h"
#include "core/notify/notice.h"

namespace studio {

struct NoticeRule {
    QStringList events;
    QStringList imports; // patterns; none for every import
    QStringList to;      // bare addresses
    bool attaches = false;
    QString webhookVariable;
    Schedule digestSchedule;

    bool tellsOf(NoticeEvent event) const { return events.contains(nameOf(event)); }
    bool covers(const QString& importName) const;
    // Rules that have the same one share their digest.
    QString digestKey() const;
};

struct NoticeRules {
    std::optional<MailServer> mail;
    std::vector<NoticeRule> rules;

    // What a seat must allow to send them.
    Permissions permissions() const;
};

// Both fail on the first fault, with its place. A workspace without the document has no rules.
NoticeRules noticeRulesOf(const Workspace& workspace, const QJsonObject& json);
NoticeRules readNoticeRules(const Workspace& workspace);

// Fails if it is faulty, or if what is stored is no longer what was `seen`.
void saveNotices(const Workspace& workspace, const QJsonObject& json,
                 const std::optional<QJsonObject>& seen = std::nullopt);
// Rules that name the import follow it. It can be done again, and leaves a document alone that cannot be read.
void renameInNotices(const Workspace& workspace, const QString& name, const QString& newName);

} // namespace studio
