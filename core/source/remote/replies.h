// Reads what libcurl leaves unread in the answers of FTP, IMAP and S3 servers.
#pragma once

#include <QByteArrayList>
#include <QDateTime>

#include <optional>

namespace studio {

// Without their line ends.
QByteArrayList linesOfReply(const QByteArray& text);

struct FtpReply {
    int code = 0;
    QByteArray text;
};
// The last line of each (RFC 959, 4.2).
QList<FtpReply> ftpRepliesIn(const QByteArray& text);
// From an answer to MDTM (RFC 3659, 2.3).
QDateTime ftpTimeOf(const QByteArray& text);

struct ImapMessage {
    qint64 uid = 0;
    qint64 size = -1;
    QDateTime received;
};
// The first such number in an untagged response; the pattern has a group for it.
std::optional<qint64> imapNumberIn(const QByteArray& text, const char* pattern);
QByteArrayList imapSearchResultsIn(const QByteArray& text);
QList<ImapMessage> imapMessagesIn(const QByteArray& text);

struct S3Object {
    QByteArray key;
    QString tag;
    qint64 size = 0;
    QDateTime modified;
};
struct S3Answer {
    bool isListing = false; // and a whole one
    QList<S3Object> objects;
    QByteArrayList prefixes;
    bool isTruncated = false;
    QString nextPage;
    QString error;
};
S3Answer s3AnswerIn(const QByteArray& xml);

} // namespace studio
