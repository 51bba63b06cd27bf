#pragma once

#include "core/read/archives/archive_source.h"
#include "core/read/archives/packing.h"

#include <QJsonObject>

namespace studio {

// Which kind of archive starts so, if any.
std::optional<ArchiveKind> archiveKindOf(const QByteArray& start);

// Whether the setting "member" takes a file of that path. Without a slash, it looks only at the name.
bool isMemberMatch(const QString& pattern, const QString& path);

// The files in a zip, tar or 7z. Folders, hidden files and what macOS and Windows add unasked never count.
struct Archive {
    ArchiveKind kind = ArchiveKind::Zip;
    std::shared_ptr<InputFile> file;
    std::function<std::shared_ptr<ByteSource>()> openBytes; // under any compression

    // In name order.
    QStringList paths() const;
    // Those that the format's "member" takes, or else the only one, in name order. Fails if there is none.
    std::vector<PackedFile> chosen(const QJsonObject& format) const;
};

} // namespace studio
