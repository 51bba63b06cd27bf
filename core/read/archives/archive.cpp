#include "core/read/archives/archive.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/archives/archive_source.h"

namespace studio {
namespace {

PackedFile contentOfStream(const std::shared_ptr<InputFile>& file) {
    return {.open = [file] {
        auto source = std::make_shared<ArchiveSource>(file, ArchiveKind::Stream);
        source->nextEntry();
        return source;
    }};
}

} // namespace

Packing zstdPacking() {
    const auto recognises = [](const QByteArray& start) {
        return start.startsWith("\x28\xB5\x2F\xFD") || start.mid(1).startsWith("\x2A\x4D\x18");
    };
    return {"zst", recognises, contentOfStream};
}

Packing bzip2Packing() {
    const auto recognises = [](const QByteArray& start) {
        return start.startsWith("BZh") && (start.mid(4).startsWith("1AY&SY") || start.mid(4, 1) == "\x17");
    };
    return {"bz2", recognises, contentOfStream};
}

Packing xzPacking() {
    return {"xz", [](const QByteArray& start) { return start.startsWith("\xFD\x37zXZ"); }, contentOfStream};
}

bool startsAsZip(const QByteArray& start) {
    return start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06");
}

QMap<QString, qint64> membersOfZip(const std::shared_ptr<InputFile>& file) {
    ArchiveSource source(file, ArchiveKind::Zip);
    QMap<QString, qint64> members;
    while (const auto entry = source.nextEntry()) {
        if (entry->isFolder)
            continue;
        if (members.contains(entry->path))
            fail(ErrorKind::Input, file->path(), Text::tr("The archive holds two files of one name."));
        members.insert(entry->path, entry->size);
    }
    return members;
}

std::shared_ptr<ByteSource> unzipped(const std::shared_ptr<InputFile>& file, const QString& member,
                                     const QString& passwordEnv) {
    auto source = std::make_shared<ArchiveSource>(file, ArchiveKind::Zip, passwordEnv);
    while (const auto entry = source->nextEntry()) {
        if (entry->path == member)
            return source;
    }
    failAsDamagedArchive(file->path(), nullptr);
}

void failAsDamagedArchive(const QString& path, const char* detail) {
    fail(ErrorKind::Input, path,
         detail == nullptr ? Text::tr("The archive is cut off or damaged.")
                           : Text::tr("The archive is cut off or damaged (%1).").arg(QString::fromUtf8(detail)));
}

} // namespace studio
