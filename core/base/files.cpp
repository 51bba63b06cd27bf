#include "core/base/files.h"

#include "core/base/error.h"

#include <QFileInfo>
#include <QSaveFile>

#include <QDateTime>
#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

namespace studio {
namespace {

void syncWith(int (*sync)(int), const QString& path) {
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle < 0)
        failWithSystemError(path, errno);
    const int code = sync(handle) == 0 ? 0 : errno;
    ::close(handle);
    if (code != 0)
        failWithSystemError(path, code);
}

} // namespace

void failWithSystemError(const QString& path, int code) {
    fail(ErrorKind::Environment, path, qt_error_string(code));
}

void failOnFile(const QFileDevice& file) {
    fail(ErrorKind::Environment, file.fileName(), file.errorString());
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(path).toStdString(), error);
    if (error)
        failWithSystemError(path, error.value());
}

void openFile(QFileDevice& file, QIODevice::OpenMode mode) {
    if (!file.open(mode))
        failOnFile(file);
}

void writeBytes(QFileDevice& file, std::string_view bytes) {
    if (file.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size()))
        failOnFile(file);
}

void readBytes(QFileDevice& file, qint64 offset, char* into, size_t count) {
    const qint64 got = file.seek(offset) ? file.read(into, qint64(count)) : -1;
    if (got < 0)
        failOnFile(file);
    if (size_t(got) != count)
        fail(ErrorKind::Environment, file.fileName(), Text::tr("The file is cut off."));
}

qint64 matchingBytes(QFileDevice& file, qint64 offset, QFileDevice& part, const Job& job) {
    constexpr qint64 comparedAtOnce = 1 << 20;
    const qint64 most = std::min(part.size(), file.size() - offset);
    std::string ours;
    std::string theirs;
    qint64 matched = 0;
    for (; matched < most; matched += qint64(ours.size())) {
        job.stopIfCancelled();
        ours.resize(size_t(std::min(comparedAtOnce, most - matched)));
        theirs.resize(ours.size());
        readBytes(part, matched, ours.data(), ours.size());
        readBytes(file, offset + matched, theirs.data(), theirs.size());
        if (ours != theirs)
            return matched + (std::ranges::mismatch(ours, theirs).in1 - ours.begin());
    }
    return matched;
}

QByteArray readWholeFile(const QString& path) {
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    return file.readAll();
}

void saveWholeFile(const QString& path, const QByteArray& bytes) {
    makeFolder(QFileInfo(path).path());
    QSaveFile file(path);
    openFile(file, QIODevice::WriteOnly);
    file.write(bytes);
    commitFile(file);
}

void commitFile(QSaveFile& file) {
    // Qt 6.4's commit() overlooks that its own last write failed, and would put a cut file in place.
    if (!file.flush() || !file.commit())
        failOnFile(file);
}

void renameOver(const QString& from, const QString& to) {
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        failWithSystemError(to, errno);
}

void copyFile(const QString& from, const QString& to) {
    makeFolder(QFileInfo(to).path());
    removeFile(to);
    QFile source(from);
    if (!source.copy(to))
        fail(ErrorKind::Environment, to, source.errorString());
}

void copyFileWithTime(const QString& from, const QString& to) {
    const QDateTime modified = QFileInfo(from).lastModified();
    copyFile(from, to);
    QFile copy(to);
    openFile(copy, QIODevice::ReadOnly);
    copy.setFileTime(modified, QFile::FileModificationTime);
}

void removeFile(const QString& path) {
    if (QFile file(path); !file.remove() && file.exists())
        failOnFile(file);
}

QString stampOf(qint64 size, qint64 modifiedMilliseconds) {
    return QString::number(size) + '@' + QString::number(modifiedMilliseconds);
}

QString stampOf(const QFileInfo& file) {
    return file.exists() ? stampOf(file.size(), file.lastModified().toMSecsSinceEpoch()) : QString();
}

void makeDurable(const QString& path) {
    syncWith(::fsync, path);
}

void startWriteback(const QFileDevice& file) {
    ::sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
}

void syncDiskOf(const QString& path) {
    syncWith(::syncfs, path);
}

} // namespace studio
