// A mail of plain text with workbooks, and the bytes that GMime makes of it.
#pragma once

#include "core/notify/notice.h"

namespace studio {

struct Mailbox {
    QString name;
    QString address;
};

// Reads "ann@example.com" or "Ann <ann@example.com>". Fails at that place on anything else, such as two of them.
Mailbox mailboxOf(const QString& text, const QString& place);

struct AttachedWorkbook {
    QString name;
    QByteArray bytes;
    qint64 rows = 0;
};

struct Mail {
    QStringList to; // bare addresses
    QString subject;
    QString text;
    std::vector<AttachedWorkbook> workbooks;
    bool isAutomatic = true; // so that no out-of-office reply comes back
    QString id = newNoticeId();
    QDateTime time = QDateTime::currentDateTimeUtc();
};

QByteArray encodeMail(const Mail& mail, const Mailbox& from);

} // namespace studio
