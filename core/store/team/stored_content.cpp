#include "core/store/team/stored_content.h"

#include "core/base/bytes.h"
#include "core/base/compression.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/side_task.h"

#include <QFileInfo>
#include <QSaveFile>

namespace studio {
namespace {

// Before it is packed. Stored contents depend on it.
constexpr qint64 storedChunkSize = 2 << 20;

} // namespace

StoredContent uploadContent(StoreLink& link, const QString& path) {
    QFile file(path);
    openFile(file, QIODevice::ReadOnly | QIODevice::Unbuffered);
    StoredContent content{randomToken(), file.size(), file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch()};
    link.run("INSERT INTO contents VALUES ($1, $2, $3)", {content.id, content.size, content.modified});
    std::string plain;
    ByteWriter packed;
    const auto pack = [&](qint64 offset) {
        plain.resize(size_t(std::min(storedChunkSize, content.size - offset)));
        readBytes(file, offset, plain.data(), plain.size());
        compressBlock(plain, packed);
    };
    // The next chunk is packed while the server writes this one.
    SideTask packing;
    pack(0);
    for (qint64 offset = 0; offset < content.size; offset += storedChunkSize) {
        packing.wait();
        const QByteArray chunk(packed.data(), qsizetype(packed.size()));
        if (offset + storedChunkSize < content.size)
            packing.start([&pack, offset] { pack(offset + storedChunkSize); });
        link.run("INSERT INTO chunks VALUES ($1, $2, $3)", {content.id, offset / storedChunkSize, chunk});
    }
    return content;
}

void downloadContent(TeamStore& store, const StoredContent& content, const QString& path) {
    makeFolder(QFileInfo(path).path());
    QSaveFile file(path);
    openFile(file, QIODevice::WriteOnly | QIODevice::Unbuffered);
    ByteWriter plain;
    for (qint64 offset = 0; offset < content.size; offset += storedChunkSize) {
        StoreRows chunks;
        store.withLink([&](StoreLink& link) {
            chunks = link.runBinary("SELECT packed FROM chunks WHERE content = $1 AND number = $2",
                                    {content.id, offset / storedChunkSize});
        });
        if (chunks.empty() ||
            !decompressBlock(chunks.front().view(0), size_t(std::min(storedChunkSize, content.size - offset)), plain))
            fail(ErrorKind::Environment, store.identity(),
                 Text::tr("The store's copy of %1 is gone or damaged.").arg(QFileInfo(path).fileName()));
        writeBytes(file, plain.view());
    }
    file.setFileTime(QDateTime::fromMSecsSinceEpoch(content.modified), QFile::FileModificationTime);
    commitFile(file);
}

} // namespace studio
