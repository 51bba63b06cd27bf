// What a fetch needs of mail, and of headers in its style, through GMime.
#pragma once

#include <QStringList>

#include <functional>
#include <string_view>

namespace studio {

// From a Content-Disposition header. Empty if it gives none.
QString fileNameInDisposition(const QByteArray& header);

// The addresses in From, without the names that go with them.
QStringList sendersIn(const QByteArray& headers);

struct MailAttachment {
    QString name; // a plain one
    // Decodes it, a piece at a time.
    std::function<void(const std::function<void(std::string_view)>&)> read;
};

// The message stays in its file. Those of forwarded messages count too.
void visitAttachments(const QString& path, const std::function<void(const MailAttachment&)>& visit);

} // namespace studio
