#include "core/source/remote/mail.h"

#include "core/base/files.h"
#include "core/net/mime.h"
#include "core/source/remote/download.h"

#include <fcntl.h>

namespace studio {
namespace {

MimePointer<GMimeMessage> parseMessage(GMimeStream* stream) {
    const MimePointer<GMimeParser> parser(g_mime_parser_new_with_stream(stream));
    return MimePointer<GMimeMessage>(g_mime_parser_construct_message(parser.get(), nullptr));
}

void decodePart(GMimePart* part, const QString& path, const std::function<void(std::string_view)>& take) {
    GMimeDataWrapper* content = g_mime_part_get_content(part);
    if (content == nullptr)
        return;
    GMimeStream* encoded = g_mime_data_wrapper_get_stream(content);
    g_mime_stream_reset(encoded);
    const MimePointer<GMimeStream> decoded(g_mime_stream_filter_new(encoded));
    const MimePointer<GMimeFilter> decoder(g_mime_filter_basic_new(g_mime_data_wrapper_get_encoding(content), FALSE));
    g_mime_stream_filter_add(GMIME_STREAM_FILTER(decoded.get()), decoder.get());
    std::string buffer(size_t(64) << 10, '\0');
    while (g_mime_stream_eos(decoded.get()) == FALSE) {
        const ssize_t count = g_mime_stream_read(decoded.get(), buffer.data(), buffer.size());
        if (count < 0 && g_mime_stream_eos(encoded) == FALSE)
            failWithSystemError(path, errno);
        if (count < 0)
            return;
        take({buffer.data(), size_t(count)});
    }
}

} // namespace

QString fileNameInDisposition(const QByteArray& header) {
    startMime();
    // GMime takes the first of the two forms, and the extended one counts (RFC 6266, 4.3).
    const qsizetype extended = header.toLower().indexOf("filename*=");
    const QByteArray text = extended < 0 ? header : "attachment; " + header.sliced(extended);
    const MimePointer<GMimeContentDisposition> disposition(g_mime_content_disposition_parse(nullptr, text.constData()));
    return offeredFileName(QString::fromUtf8(g_mime_content_disposition_get_parameter(disposition.get(), "filename")));
}

QStringList sendersIn(const QByteArray& headers) {
    startMime();
    const MimePointer<GMimeStream> stream(
        g_mime_stream_mem_new_with_buffer(headers.constData(), size_t(headers.size())));
    const MimePointer<GMimeMessage> message = parseMessage(stream.get());
    InternetAddressList* list = message ? g_mime_message_get_from(message.get()) : nullptr;
    QStringList senders;
    for (int index = 0; list != nullptr && index < internet_address_list_length(list); ++index) {
        InternetAddress* address = internet_address_list_get_address(list, index);
        senders << (INTERNET_ADDRESS_IS_MAILBOX(address)
                        ? QString::fromUtf8(internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(address)))
                        : QString());
    }
    return senders;
}

void visitAttachments(const QString& path, const std::function<void(const MailAttachment&)>& visit) {
    startMime();
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle < 0)
        failWithSystemError(path, errno);
    const MimePointer<GMimeStream> stream(g_mime_stream_fs_new(handle));
    const MimePointer<GMimeMessage> message = parseMessage(stream.get());
    if (!message || g_mime_message_get_mime_part(message.get()) == nullptr)
        return;
    const std::unique_ptr<GMimePartIter, void (*)(GMimePartIter*)> parts(
        g_mime_part_iter_new(GMIME_OBJECT(message.get())), g_mime_part_iter_free);
    for (; g_mime_part_iter_is_valid(parts.get()) != FALSE; g_mime_part_iter_next(parts.get())) {
        GMimeObject* part = g_mime_part_iter_get_current(parts.get());
        const bool isLeaf = GMIME_IS_PART(part);
        if (!isLeaf)
            continue;
        if (const QString name = offeredFileName(QString::fromUtf8(g_mime_part_get_filename(GMIME_PART(part))));
            !name.isEmpty())
            visit({name, [&](const auto& take) { decodePart(GMIME_PART(part), path, take); }});
    }
}

} // namespace studio
