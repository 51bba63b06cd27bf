// What a server or a sender says: replies of FTP, IMAP and S3, a Content-Disposition header, and a message.
#include "core/source/remote/replies.h"
#include "core/source/remote/mail.h"
#include "tests/fuzz/target.h"

namespace studio::fuzz {
namespace {

void requirePlainName(const QString& name) {
    require(!name.contains('/') && !name.contains(QChar()) && !name.startsWith('.') && name.toUtf8().size() <= 255,
            "a name stays in its folder");
}

void runReplies(const QByteArray& input) {
    for (const FtpReply& reply : ftpRepliesIn(input))
        ftpTimeOf(reply.text);
    for (const QByteArray& uid : imapSearchResultsIn(input))
        require(std::ranges::all_of(uid, [](char one) { return one >= '0' && one <= '9'; }), "a UID is only digits");
    for (const ImapMessage& message : imapMessagesIn(input))
        require(message.uid > 0 && message.size >= 0, "a message has a UID and a size");
    const S3Answer answer = s3AnswerIn(input);
    require(!answer.isListing || answer.error.isEmpty(), "an error is no listing");
    requirePlainName(fileNameInDisposition(input));
    sendersIn(input);
    visitAttachments(scratch().write("message", input), [&](const MailAttachment& attachment) {
        requirePlainName(attachment.name);
        qsizetype size = 0;
        attachment.read([&](std::string_view bytes) { size += std::ssize(bytes); });
        require(size <= input.size(), "an attachment is no longer than its message");
    });
}

QByteArrayList replySeeds() {
    return {"200-Binary\r\n200 mode\r\n213 12\r\n213 20270304120000.5\r\n",
            "* SEARCH 1 22\r\n* 1 FETCH (UID 4 RFC822.SIZE 9 INTERNALDATE \" 5-Mar-2027 14:30:00 -0700\")\r\n",
            "<ListBucketResult><EncodingType>url</EncodingType><Contents><Key>a+b</Key></Contents></ListBucketResult>",
            "<Error><Code>NoSuchKey</Code></Error>",
            "attachment; filename=\"a.csv\"; filename*=utf-8''..%2F%e2%82%ac.csv",
            ("From: A <a@b.example>\nContent-Type: multipart/mixed; boundary=x\n\n--x\nContent-Type: text/csv; "
             "name=\"=?ISO-8859-1?Q?=E4?=\"\nContent-Transfer-Encoding: base64\n\nYSxi\n--x--\n")};
}

} // namespace

Target repliesTarget() {
    return {"replies", runReplies, replySeeds};
}

} // namespace studio::fuzz
