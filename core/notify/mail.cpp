#include "core/notify/mail.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/net/mime.h"

#include <QRegularExpression>
#include <QUrl>

namespace studio {
namespace {

QByteArray mailLineOf(QString text) {
    static const QRegularExpression controls(R"(\p{Cc})");
    return text.replace(controls, " ").toUtf8();
}

MimePointer<GMimeObject> mailTextPart(QString text) {
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    GMimeTextPart* part = g_mime_text_part_new_with_subtype("plain");
    const QByteArray bytes = text.remove('\r').replace(controls, " ").toUtf8() + '\n';
    const MimePointer<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.constData(), size_t(bytes.size())));
    const MimePointer<GMimeDataWrapper> content(
        g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT));
    g_mime_text_part_set_charset(part, "utf-8");
    g_mime_part_set_content(GMIME_PART(part), content.get());
    g_mime_part_set_content_encoding(GMIME_PART(part), GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    return MimePointer<GMimeObject>(GMIME_OBJECT(part));
}

MimePointer<GMimeObject> mailWorkbookPart(const AttachedWorkbook& workbook) {
    GMimePart* part = g_mime_part_new_with_type("application", "vnd.openxmlformats-officedocument.spreadsheetml.sheet");
    const MimePointer<GMimeStream> stream(
        g_mime_stream_mem_new_with_buffer(workbook.bytes.constData(), size_t(workbook.bytes.size())));
    const MimePointer<GMimeDataWrapper> content(
        g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT));
    g_mime_part_set_content(part, content.get());
    g_mime_part_set_content_encoding(part, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_part_set_filename(part, mailLineOf(workbook.name).constData());
    return MimePointer<GMimeObject>(GMIME_OBJECT(part));
}

MimePointer<GMimeObject> mailBodyOf(const Mail& mail) {
    if (mail.workbooks.empty())
        return mailTextPart(mail.text);
    GMimeMultipart* parts = g_mime_multipart_new_with_subtype("mixed");
    g_mime_multipart_add(parts, mailTextPart(mail.text).get());
    for (const AttachedWorkbook& workbook : mail.workbooks)
        g_mime_multipart_add(parts, mailWorkbookPart(workbook).get());
    return MimePointer<GMimeObject>(GMIME_OBJECT(parts));
}

void setMailHeaders(GMimeMessage* message, const Mail& mail, const Mailbox& from) {
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, mailLineOf(from.name).constData(),
                               mailLineOf(from.address).constData());
    for (const QString& address : mail.to)
        g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, nullptr, mailLineOf(address).constData());
    g_mime_message_set_subject(message, mailLineOf(mail.subject).constData(), "utf-8");
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> time(
        g_date_time_new_from_unix_local(mail.time.toSecsSinceEpoch()), g_date_time_unref);
    g_mime_message_set_date(message, time.get());
    const QByteArray id = mail.id.toUtf8() + '@' + QUrl::toAce(from.address.section('@', -1));
    g_mime_message_set_message_id(message, id.constData());
    if (mail.isAutomatic)
        g_mime_object_set_header(GMIME_OBJECT(message), "Auto-Submitted", "auto-generated", nullptr);
}

} // namespace

Mailbox mailboxOf(const QString& text, const QString& place) {
    // GMime makes the best of whatever it is given, so what it found must be plain, and be all that was written.
    static const QRegularExpression plain(R"(\A[^\s\p{Cc}@<>,;:"()\\]+@[^\s\p{Cc}@<>,;:"()\\]+\z)");
    startMime();
    const QString written = text.trimmed();
    const MimePointer<InternetAddressList> list(internet_address_list_parse(nullptr, mailLineOf(written).constData()));
    InternetAddress* only = list && internet_address_list_length(list.get()) == 1
                                ? internet_address_list_get_address(list.get(), 0)
                                : nullptr;
    Mailbox mailbox;
    const bool isMailbox = only != nullptr && INTERNET_ADDRESS_IS_MAILBOX(only);
    if (isMailbox)
        mailbox = {QString::fromUtf8(internet_address_get_name(only)),
                   QString::fromUtf8(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(only)))};
    if (plain.match(written).hasMatch() && !mailbox.address.isEmpty())
        return {.address = written};
    if (!plain.match(mailbox.address).hasMatch() || written.count('@') != 1 || !written.endsWith('>'))
        fail(ErrorKind::Definition, place,
             Text::tr("%1 is not one mail address, such as ann@example.com.").arg(quoted(text)),
             place.section('.', -1));
    return mailbox;
}

QByteArray encodeMail(const Mail& mail, const Mailbox& from) {
    startMime();
    const MimePointer<GMimeMessage> message(g_mime_message_new(TRUE));
    setMailHeaders(message.get(), mail, from);
    g_mime_message_set_mime_part(message.get(), mailBodyOf(mail).get());
    const std::unique_ptr<GMimeFormatOptions, decltype(&g_mime_format_options_free)> options(
        g_mime_format_options_new(), g_mime_format_options_free);
    g_mime_format_options_set_newline_format(options.get(), GMIME_NEWLINE_FORMAT_DOS);
    const std::unique_ptr<char, decltype(&g_free)> bytes(
        g_mime_object_to_string(GMIME_OBJECT(message.get()), options.get()), g_free);
    return bytes.get();
}

} // namespace studio
