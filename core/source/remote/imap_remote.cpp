// The attachments of the messages in a mailbox.
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/net/curl.h"
#include "core/source/file_sets.h"
#include "core/source/remote/mail.h"
#include "core/source/remote/remote.h"
#include "core/source/remote/replies.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <set>
#include <unicode/ucnv.h>

namespace studio {
namespace {

// In modified UTF-7 (RFC 3501, 5.1.3).
QByteArray imapNameOf(const QString& mailbox) {
    const QByteArray text = mailbox.toUtf8();
    QByteArray name((text.size() * 5) + 8, '\0');
    UErrorCode code = U_ZERO_ERROR;
    name.resize(ucnv_convert("IMAP-mailbox-name", "UTF-8", name.data(), int32_t(name.size()), text.constData(),
                             int32_t(text.size()), &code));
    return name;
}

QByteArray imapStringOf(QByteArray text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

// An entry is "UID UIDVALIDITY MAILBOX". A server may number its messages anew, so a message's identity is its bytes.
class ImapRemote : public Remote {
public:
    explicit ImapRemote(const RemoteAccess& access)
        : m_access(access), m_curl(access.openCurl("imap,imaps")), m_senders(textsOf(access.settings.json["from"])) {
        const QString mailbox = QString::fromUtf8(access.folder().chopped(1).mid(1));
        m_mailbox = imapNameOf(mailbox.isEmpty() ? "INBOX" : mailbox);
        m_url = access.url.toEncoded(QUrl::RemovePath) + '/' + m_mailbox.toPercentEncoding();
        m_curl->logIn(access.user, access.password);
        if (!access.caFile.isEmpty())
            m_curl->set(CURLOPT_USE_SSL, long(CURLUSESSL_ALL));
    }

    std::vector<RemoteFile> list(const ListingOrder& order) override {
        // Other patterns may take what these left.
        const QString version = hashOf((order.patterns + m_senders).join('\n').toStdString()).toHex().left(8);
        std::vector<RemoteFile> messages;
        QList<qint64> unknown;
        for (const qint64 uid : search()) {
            if (const RemoteFile message{entryOf(uid), version}; order.isKnown(message))
                messages.push_back(message);
            else
                unknown << uid;
        }
        std::ranges::move(describe(unknown, version), std::back_inserter(messages));
        return messages;
    }

    std::vector<RemoteFile> browse() override {
        constexpr qsizetype messagesShown = 20;
        const QList<qint64> uids = search();
        const QTemporaryDir scratch;
        std::vector<RemoteFile> files;
        for (const RemoteFile& message : describe(uids.last(std::min(messagesShown, uids.size())), {})) {
            for (const DownloadedFile& file : download({message, {}, {"*"}, scratch.path()}).files)
                files.push_back({message.entry, message.version, file.name, file.size, file.modified});
        }
        return files;
    }

    Downloaded download(const DownloadOrder& order) override {
        const RemoteFile& offer = order.offer;
        if (m_validity == 0)
            open("EXAMINE");
        // The server's search also finds the address inside another, or in a name.
        QByteArray headers;
        read(offer, "/;SECTION=HEADER", m_curl->gatherInto(headers));
        const QStringList senders = sendersIn(headers);
        const auto isNamed = [this](const QString& sender) { return m_senders.contains(sender, Qt::CaseInsensitive); };
        Downloaded result{.version = offer.version};
        if (senders.isEmpty() || !std::ranges::all_of(senders, isNamed))
            return result;

        Download copy(m_access, order.folder, Text::tr("the message from %1").arg(senders.front()), -1);
        read(offer, {}, [&](std::string_view bytes) { copy.add(bytes); });
        const DownloadedFile message = copy.finish(0);
        const auto removal = qScopeGuard([&] { QFile::remove(message.path); });
        visitAttachments(message.path, [&](const MailAttachment& attachment) {
            if (!isTakenByAny(order.patterns, attachment.name))
                return;
            Download file(m_access, order.folder, attachment.name, -1);
            attachment.read([&](std::string_view bytes) { file.add(bytes); });
            result.files.push_back(file.finish(offer.modified));
            result.identity = message.hash;
        });
        return result;
    }

    bool release(const RemoteFile& file) override {
        open("SELECT");
        const QByteArray uid = uidOf(file);
        if (file.entry != entryOf(uid.toLongLong()))
            return false;
        const QByteArray abilities = send("CAPABILITY").toUpper().replace('\r', ' ');
        if (m_access.settings.afterLoad() == AfterLoad::Move) {
            const QByteArray target = imapStringOf(imapNameOf(m_access.settings.text("moveTo")));
            // It is refused if the mailbox is there.
            if (const auto made = attempt([&] { send("CREATE " + target); });
                !made && made.error().properties["curl"].toInt() != CURLE_QUOTE_ERROR)
                valueOrFail(made);
            const bool canMove = abilities.contains(" MOVE ");
            send((canMove ? "UID MOVE " : "UID COPY ") + uid + ' ' + target);
            if (canMove)
                return true;
        }
        send("UID STORE " + uid + " +FLAGS.SILENT (\\Deleted)");
        // A plain EXPUNGE would also remove what somebody else has marked.
        if (abilities.contains(" UIDPLUS "))
            send("UID EXPUNGE " + uid);
        return true;
    }

private:
    static QByteArray uidOf(const RemoteFile& file) { return file.entry.section(' ', 0, 0).toLatin1(); }
    QString entryOf(qint64 uid) const {
        return QString("%1 %2 ").arg(uid).arg(m_validity) + QString::fromLatin1(m_mailbox);
    }

    // The UIDs of the messages that may be from the senders, in order.
    QList<qint64> search() {
        constexpr qint64 messagesAtOnce = 500; // libcurl cuts a long line
        // So that reading a message does not mark it as read.
        const qint64 count = open("EXAMINE");
        QByteArray senders = QByteArray("OR ").repeated(m_senders.size() - 1);
        for (const QString& sender : m_senders)
            senders += "FROM " + imapStringOf(sender.toUtf8()) + ' ';
        std::set<qint64> uids;
        // From the end, since a message that goes meanwhile moves the later ones down.
        for (qint64 last = count; last > 0; last -= messagesAtOnce) {
            const QByteArray range = QByteArray::number(std::max<qint64>(1, last - messagesAtOnce + 1)) + ':' +
                                     QByteArray::number(last) + ' ';
            for (const QByteArray& uid : imapSearchResultsIn(send("UID SEARCH " + range + senders + "UNDELETED")))
                uids.insert(uid.toLongLong());
        }
        return {uids.begin(), uids.end()};
    }

    std::vector<RemoteFile> describe(const QList<qint64>& uids, const QString& version) {
        // With each line, libcurl 7.88 counts the rest of the answer again towards its limit of 300 KB.
        constexpr qsizetype messagesAtOnce = 40;
        QMap<qint64, RemoteFile> byUid;
        for (qsizetype first = 0; first < uids.size(); first += messagesAtOnce) {
            QByteArrayList asked;
            for (const qint64 uid : uids.mid(first, messagesAtOnce))
                asked << QByteArray::number(uid);
            for (const ImapMessage& one :
                 imapMessagesIn(send("UID FETCH " + asked.join(',') + " (UID RFC822.SIZE INTERNALDATE)")))
                byUid[one.uid] = {entryOf(one.uid), version, {}, one.size, one.received.toMSecsSinceEpoch()};
        }
        return {byUid.begin(), byUid.end()};
    }

    // After a lost connection, libcurl then refuses a mailbox whose numbers have changed.
    QByteArray mailboxUrl() const {
        return m_validity == 0 ? m_url : m_url + ";UIDVALIDITY=" + QByteArray::number(m_validity);
    }

    // Returns the number of messages.
    qint64 open(const QByteArray& command) {
        m_validity = 0;
        // What libcurl's own SELECT says must not be taken for the answer.
        send("NOOP");
        const QByteArray answer = send(command + ' ' + imapStringOf(m_mailbox));
        const std::optional<qint64> count = imapNumberIn(answer, R"((\d+) EXISTS)");
        m_validity = imapNumberIn(answer, R"(OK \[UIDVALIDITY (\d+))").value_or(0);
        if (!count || m_validity == 0)
            m_access.failWith(Text::tr("The server's answer cannot be read."));
        return *count;
    }

    QByteArray send(const QByteArray& command) {
        QByteArray answer;
        m_curl->set(CURLOPT_CUSTOMREQUEST, command.toPercentEncoding());
        Result<long> done = attempt([&] {
            return m_curl->perform({.url = mailboxUrl(), .onHeader = m_curl->gatherInto(answer)}, m_access.job);
        });
        // libcurl's own words for a refusal are of no help, and it takes a missing mailbox for a wrong password.
        for (const QByteArray& line : done ? QByteArrayList() : linesOfReply(answer)) {
            if (const QByteArray rest = line.mid(line.indexOf(' ') + 1);
                rest.startsWith("NO ") && !line.startsWith('*'))
                done.error().cause = Text::tr("The server refuses: %1").arg(QString::fromUtf8(rest.mid(3, 300)));
        }
        valueOrFail(done);
        return answer;
    }

    void read(const RemoteFile& message, const QByteArray& section, const Curl::Receiver& take) {
        m_curl->set(CURLOPT_CUSTOMREQUEST, QByteArray());
        m_curl->perform({.url = mailboxUrl() + "/;UID=" + uidOf(message) + section, .onBody = take}, m_access.job);
    }

    const RemoteAccess& m_access;
    std::unique_ptr<Curl> m_curl;
    QStringList m_senders;
    QByteArray m_mailbox;
    QByteArray m_url;
    qint64 m_validity = 0;
};

} // namespace

std::unique_ptr<Remote> openImapRemote(const RemoteAccess& access) {
    return std::make_unique<ImapRemote>(access);
}

} // namespace studio
