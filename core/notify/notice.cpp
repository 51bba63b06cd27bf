#include "core/notify/notice.h"

#include <QUuid>

namespace studio {

const QStringList& noticeEventNames() {
    static const QStringList names{"applied", "failed",     "held",      "late",  "finding",
                                   "badRows", "newColumns", "recovered", "digest"};
    return names;
}

QString nameOf(NoticeEvent event) {
    return noticeEventNames().value(int(event), "test");
}

QString newNoticeId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QJsonObject Notice::toStored() const {
    return {
        {"event", nameOf(event)}, {"import", importName}, {"subject", subject}, {"text", text},
        {"load", load},           {"digest", digest},     {"id", id},           {"time", time.toString(Qt::ISODate)}};
}

Notice Notice::fromStored(const QJsonObject& stored) {
    const qsizetype event = noticeEventNames().indexOf(stored["event"].toString());
    return {.event = event < 0 ? NoticeEvent::Trial : NoticeEvent(event),
            .importName = stored["import"].toString(),
            .subject = stored["subject"].toString(),
            .text = stored["text"].toString(),
            .load = stored["load"].toObject(),
            .digest = stored["digest"].toString(),
            .id = stored["id"].toString(),
            .time = QDateTime::fromString(stored["time"].toString(), Qt::ISODate)};
}

} // namespace studio
