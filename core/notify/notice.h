// Something that people are told, in words that suit a mail and a chat alike.
#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace studio {

// In the order of noticeEventNames().
enum class NoticeEvent { Applied, Failed, Held, Late, Finding, BadRows, NewColumns, Recovered, Digest, Trial };

// Those that a rule can name, which is all but the trial.
const QStringList& noticeEventNames();
QString nameOf(NoticeEvent event);

QString newNoticeId();

struct Notice {
    NoticeEvent event = NoticeEvent::Trial;
    QString importName; // empty for a digest
    QString subject;    // it has no text from a file
    QString text;       // why, and what to do
    QJsonObject load;   // as scripts see it, and as it was then
    QString digest;     // for a digest, the NoticeRule::digestKey() of its rules
    QString id = newNoticeId();
    QDateTime time = QDateTime::currentDateTimeUtc();

    QJsonObject toStored() const;
    static Notice fromStored(const QJsonObject& stored);
};

using Notices = std::vector<Notice>;

} // namespace studio
