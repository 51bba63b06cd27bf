#include "core/source/remote/replies.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace studio {
namespace {

QString firstGroupOf(const QRegularExpression& pattern, const QByteArray& line) {
    return pattern.match(QString::fromLatin1(line)).captured(1);
}

QRegularExpression imapPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

// " 5-Mar-2027 14:30:00 +0100", which is a mail's date but for its hyphens.
QDateTime imapTimeOf(QString text) {
    static const QRegularExpression hyphen(R"((?<=\w)-)");
    return QDateTime::fromString(text.replace(hyphen, " ").trimmed(), Qt::RFC2822Date);
}

} // namespace

QByteArrayList linesOfReply(const QByteArray& text) {
    QByteArrayList lines = text.split('\n');
    for (QByteArray& line : lines)
        line.chop(line.endsWith('\r') ? 1 : 0);
    lines.removeAll(QByteArray());
    return lines;
}

QList<FtpReply> ftpRepliesIn(const QByteArray& text) {
    static const QRegularExpression last(R"(\A(\d{3}) )");
    QList<FtpReply> replies;
    for (const QByteArray& line : linesOfReply(text)) {
        if (const QString code = firstGroupOf(last, line); !code.isEmpty())
            replies << FtpReply{code.toInt(), line.sliced(code.size()).trimmed()};
    }
    return replies;
}

// Qt would read a whole time as a local one, which may lie in a gap of daylight saving.
QDateTime ftpTimeOf(const QByteArray& text) {
    const QString time = QString::fromLatin1(text);
    const QTime clock = QTime::fromString(time.mid(8, 6), "HHmmss");
    if (!clock.isValid())
        return {};
    const int milliseconds = time.section('.', 1).leftJustified(3, '0', true).toInt();
    return {QDate::fromString(time.left(8), "yyyyMMdd"), clock.addMSecs(milliseconds), Qt::UTC};
}

std::optional<qint64> imapNumberIn(const QByteArray& text, const char* pattern) {
    const QRegularExpression untagged = imapPattern(QString(R"(\A\* )") + pattern);
    for (const QByteArray& line : linesOfReply(text)) {
        if (const QString number = firstGroupOf(untagged, line); !number.isEmpty())
            return number.toLongLong();
    }
    return std::nullopt;
}

QByteArrayList imapSearchResultsIn(const QByteArray& text) {
    static const QRegularExpression results = imapPattern(R"(\A\* SEARCH ([\d ]+))");
    QByteArrayList uids;
    for (const QByteArray& line : linesOfReply(text))
        uids << firstGroupOf(results, line).toLatin1().split(' ');
    uids.removeAll(QByteArray());
    return uids;
}

// The items of a response come in any order, and a server may send others that nobody asked for.
QList<ImapMessage> imapMessagesIn(const QByteArray& text) {
    static const QRegularExpression uid = imapPattern(R"(\A\* \d+ FETCH .*\bUID (\d+))");
    static const QRegularExpression size = imapPattern(R"(\bRFC822\.SIZE (\d+))");
    static const QRegularExpression received = imapPattern(R"re(\bINTERNALDATE "([^"]*)")re");
    QList<ImapMessage> messages;
    for (const QByteArray& line : linesOfReply(text)) {
        const qint64 number = firstGroupOf(uid, line).toLongLong();
        if (const QString bytes = firstGroupOf(size, line); number > 0 && !bytes.isEmpty())
            messages << ImapMessage{number, bytes.toLongLong(), imapTimeOf(firstGroupOf(received, line))};
    }
    return messages;
}

S3Answer s3AnswerIn(const QByteArray& xml) {
    S3Answer answer;
    bool areKeysEncoded = false;
    QXmlStreamReader reader(xml);
    const auto childTexts = [&] {
        QHash<QString, QString> texts;
        while (reader.readNextStartElement()) {
            const QString name = reader.name().toString();
            texts[name] = reader.readElementText(QXmlStreamReader::SkipChildElements);
        }
        return texts;
    };
    reader.readNextStartElement();
    if (reader.name() == u"Error") {
        const auto texts = childTexts();
        return {.error = texts["Code"] + ": " + texts["Message"]};
    }
    const bool isListing = reader.name() == u"ListBucketResult";
    while (isListing && reader.readNextStartElement()) {
        if (reader.name() == u"Contents") {
            const auto texts = childTexts();
            answer.objects << S3Object{texts["Key"].toUtf8(), texts["ETag"], texts["Size"].toLongLong(),
                                       QDateTime::fromString(texts["LastModified"], Qt::ISODateWithMs)};
        } else if (reader.name() == u"CommonPrefixes") {
            answer.prefixes << childTexts().value("Prefix").toUtf8();
        } else if (reader.name() == u"IsTruncated") {
            answer.isTruncated = reader.readElementText() == "true";
        } else if (reader.name() == u"NextContinuationToken") {
            answer.nextPage = reader.readElementText();
        } else if (reader.name() == u"EncodingType") {
            areKeysEncoded = reader.readElementText() == "url";
        } else {
            reader.skipCurrentElement();
        }
    }
    const auto decode = [&](QByteArray& key) {
        if (areKeysEncoded)
            key = QByteArray::fromPercentEncoding(key.replace('+', ' '));
    };
    std::ranges::for_each(answer.objects, decode, &S3Object::key);
    std::ranges::for_each(answer.prefixes, decode);
    answer.isListing = isListing && !reader.hasError();
    return answer;
}

} // namespace studio
