#include "core/source/remote/remote_folder.h"

#include "core/base/files.h"

#include <filesystem>

namespace studio {
namespace {

QByteArray pathOfRemote(const RemoteFile& file) {
    return QByteArray::fromPercentEncoding(file.entry.toLatin1());
}

} // namespace

QByteArrayList RemoteFolder::foldersToMake(const QByteArray& path, const QByteArray& target) {
    QByteArrayList folders;
    for (qsizetype end = 1; (end = target.indexOf('/', end + 1)) > 0;) {
        if (!path.startsWith(target.first(end + 1)))
            folders << target.first(end);
    }
    return folders;
}

RemoteFile RemoteFolder::fileAt(const QByteArray& path, qint64 size, qint64 modified) {
    return {QString::fromLatin1(path.toPercentEncoding("/")), stampOf(size, modified),
            plainFileName(QString::fromUtf8(path)), size, modified};
}

RemoteFile RemoteFolder::folderAt(const QByteArray& path) {
    RemoteFile folder = fileAt(path, -1, 0);
    folder.isFolder = true;
    return folder;
}

Downloaded RemoteFolder::download(const DownloadOrder& order) {
    const RemoteFile& offer = order.offer;
    Download copy(m_access, order.folder, offer.name, offer.size);
    read(pathOfRemote(offer), offer.size, copy);
    if (find(pathOfRemote(offer)).value_or(RemoteFile()).version != offer.version)
        return {.isStillChanging = true};
    if (copy.size() != offer.size)
        m_access.failWith(Text::tr("The transfer of %1 broke off.").arg(offer.name));
    return {.files = {copy.finish(offer.modified)}, .version = offer.version};
}

bool RemoteFolder::release(const RemoteFile& file) {
    const QByteArray path = pathOfRemote(file);
    const std::optional<RemoteFile> there = find(path);
    if (!there || there->version != file.version)
        return !there;
    if (m_access.settings.afterLoad() == AfterLoad::Move)
        move(path, freePathFor(path));
    else
        remove(path);
    return true;
}

// An earlier file of that name is never replaced.
QByteArray RemoteFolder::freePathFor(const QByteArray& path) {
    // In FTP, a second slash at the start leads to the server's root, so the first stays out of it.
    const std::filesystem::path source(path.sliced(1).toStdString());
    const std::string folder = m_access.settings.text("moveTo").toStdString();
    const auto inTarget = [&](const std::string& addition) {
        const std::string name = source.stem().string() + addition + source.extension().string();
        const auto target = QByteArray::fromStdString((source.parent_path() / folder / name).lexically_normal());
        return target.startsWith('/') && !source.is_absolute() ? target : '/' + target;
    };
    if (QByteArray target = inTarget({}); !find(target))
        return target;
    return inTarget(m_access.job.now().toString(".yyyyMMdd-HHmmss-").toStdString() +
                    randomToken().left(6).toStdString());
}

} // namespace studio
