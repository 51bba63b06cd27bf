// The Source that is a folder. It works with the system's own names, since Qt passes over those that are no UTF-8.
#include "core/source/fitting_name.h"
#include "core/source/source.h"

#include <QDateTime>
#include <QDir>

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace studio {
namespace {

constexpr qint64 copiedAtOnce = 1 << 20;
// A file goes here before it is removed, where no namesake can take its place between the check and the removal.
// It is listed too, since one that turns out to be a namesake may find its own name taken again.
const char* const asideFolder = ".import-studio";

OfferedFile offerOf(const QByteArray& relativePath, const struct stat& status) {
    const auto milliseconds = [](const timespec& time) {
        return qint64(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000;
    };
    // Each byte that is no UTF-8 becomes three, so the name may have grown too long.
    return {QString::fromLatin1(relativePath.toPercentEncoding("/")),
            fittingName(QString::fromUtf8(relativePath.sliced(relativePath.lastIndexOf('/') + 1))), status.st_size,
            milliseconds(status.st_mtim), milliseconds(status.st_ctim)};
}

std::optional<QByteArrayList> namesIn(const QByteArray& folder) {
    QByteArrayList names;
    std::error_code error;
    for (std::filesystem::directory_iterator one(folder.toStdString(), error), end; !error && one != end;
         one.increment(error))
        names << QByteArray::fromStdString(one->path().filename());
    return error ? std::nullopt : std::optional(names);
}

class ArrivedFile : public QFile {
public:
    explicit ArrivedFile(const QByteArray& path) : m_shownPath(QString::fromUtf8(path)) {
        const int descriptor = ::open(path.constData(), O_RDONLY | O_CLOEXEC);
        if (descriptor < 0 || !QFile::open(descriptor, ReadOnly | Unbuffered, AutoCloseHandle))
            failWithSystemError(m_shownPath, errno);
    }

    QString fileName() const override { return m_shownPath; }

    QString stamp() const {
        struct stat status{};
        ::fstat(handle(), &status);
        return offerOf({}, status).stamp();
    }

    // Only its owner can ask, and only on a local disk.
    std::optional<bool> isOpenForWriting() const {
        // The signal that ends a lease would otherwise end this process.
        ::fcntl(handle(), F_SETSIG, SIGURG);
        if (::fcntl(handle(), F_SETLEASE, F_RDLCK) != 0)
            return errno == EAGAIN ? std::optional(true) : std::nullopt;
        ::fcntl(handle(), F_SETLEASE, F_UNLCK);
        return false;
    }

private:
    QString m_shownPath;
};

class FolderSource : public Source {
public:
    explicit FolderSource(const QString& folder) : m_folder(folder), m_start(QFile::encodeName(folder) + '/') {}

    std::optional<std::vector<OfferedFile>> list() override {
        std::optional<QByteArrayList> names = namesIn(m_start);
        if (!names)
            return std::nullopt;
        const QByteArray aside = asideFolder + QByteArray("/");
        for (const QByteArray& token : namesIn(m_start + aside).value_or(QByteArrayList())) {
            for (const QByteArray& name : namesIn(m_start + aside + token).value_or(QByteArrayList()))
                *names << aside + token + '/' + name;
        }
        std::vector<OfferedFile> files;
        for (const QByteArray& name : *names) {
            if (auto file = at(name))
                files.push_back(std::move(*file));
        }
        return files;
    }

    std::optional<OfferedFile> find(const QString& entry) override { return at(decoded(entry)); }

    void fetch(const QString& entry, const QString& stamp, const QString& path, const Job& job) override {
        ArrivedFile file(m_start + decoded(entry));
        QFile copy(path);
        openFile(copy, QIODevice::WriteOnly | QIODevice::Unbuffered);
        copy.setPermissions(file.permissions() | QFile::ReadOwner | QFile::WriteOwner);
        QByteArray chunk(copiedAtOnce, Qt::Uninitialized);
        for (qint64 count = 0; (count = file.read(chunk.data(), chunk.size())) != 0; job.stopIfCancelled()) {
            if (count < 0)
                failOnFile(file);
            writeBytes(copy, {chunk.constData(), size_t(count)});
        }
        copy.setFileTime(QDateTime::fromMSecsSinceEpoch(stamp.section('@', 1).toLongLong(), Qt::UTC),
                         QFile::FileModificationTime);
        if (file.stamp() != stamp || copy.size() != file.size())
            fail(ErrorKind::Environment, file.fileName(), Text::tr("The file changed while it was being read."));
    }

    Acknowledged acknowledge(const Receipt& receipt, const Job& job) override {
        const QByteArray home = decoded(receipt.entry);
        const QByteArray room = asideFolder + ('/' + receipt.token.toUtf8());
        const QByteArray aside = room + '/' + home.sliced(home.lastIndexOf('/') + 1);
        if (!at(aside)) {
            const std::optional<OfferedFile> there = at(home);
            // A share that is not mounted still has the file.
            if (!there && !QFileInfo::exists(m_folder))
                failWithSystemError(m_folder, ENOENT);
            if (!there || there->stamp() != receipt.stamp) {
                removeRooms({room});
                return there ? Acknowledged::Rewritten : Acknowledged::Gone;
            }
            if (ArrivedFile(m_start + home).isOpenForWriting() == true)
                return Acknowledged::NotYet;
            job.reach("set the file aside");
            // A link may lead nowhere from another folder, and nobody writes through it.
            if (QFileInfo(QFile::decodeName(m_start + home)).isSymLink())
                return removeLink(home);
            makeFolder(m_folder + '/' + QString::fromUtf8(room));
            if (::rename((m_start + home).constData(), (m_start + aside).constData()) != 0)
                failWithSystemError(m_folder + '/' + there->name, errno);
        }
        job.reach("remove the file that was set aside");
        const Acknowledged outcome = removeIfLoaded(m_start + aside, receipt, job);
        if (outcome != Acknowledged::Removed)
            ::renameat2(AT_FDCWD, (m_start + aside).constData(), AT_FDCWD, (m_start + home).constData(),
                        RENAME_NOREPLACE);
        removeRooms({room, home.left(std::max<qsizetype>(0, home.lastIndexOf('/')))});
        makeDurable(m_folder);
        return outcome;
    }

private:
    static QByteArray decoded(const QString& entry) { return QByteArray::fromPercentEncoding(entry.toLatin1()); }

    std::optional<OfferedFile> at(const QByteArray& relativePath) const {
        struct stat status{};
        if (::stat((m_start + relativePath).constData(), &status) != 0 || !S_ISREG(status.st_mode))
            return std::nullopt;
        return offerOf(relativePath, status);
    }

    static Acknowledged removeIfLoaded(const QByteArray& path, const Receipt& receipt, const Job& job) {
        ArrivedFile file(path);
        const std::optional<bool> isOpen = file.isOpenForWriting();
        QFile copy(receipt.copy);
        openFile(copy, QIODevice::ReadOnly | QIODevice::Unbuffered);
        if (file.stamp() != receipt.stamp || file.size() != copy.size() ||
            matchingBytes(file, 0, copy, job) < copy.size())
            return Acknowledged::Rewritten;
        if (isOpen == true)
            return Acknowledged::NotYet;
        // If nobody can tell whether a writer has it open, it takes the copy's place, so that late bytes are kept.
        if ((isOpen || ::rename(path.constData(), QFile::encodeName(receipt.copy).constData()) != 0) &&
            ::unlink(path.constData()) != 0)
            failWithSystemError(file.fileName(), errno);
        return Acknowledged::Removed;
    }

    Acknowledged removeLink(const QByteArray& name) const {
        removeFile(QFile::decodeName(m_start + name));
        makeDurable(m_folder);
        return Acknowledged::Removed;
    }

    // Those that are empty.
    void removeRooms(const QByteArrayList& rooms) const {
        for (const QByteArray& room : rooms + QByteArrayList{asideFolder}) {
            if (!room.isEmpty())
                ::rmdir((m_start + room).constData());
        }
    }

    QString m_folder;
    QByteArray m_start;
};

} // namespace

QString placeOfSource(const Workspace& workspace, const Operation& operation) {
    return QDir::cleanPath(workspace.path(operation.folder));
}

std::unique_ptr<Source> openSource(const QString& folder) {
    return std::make_unique<FolderSource>(folder);
}

void addToFolderSource(const QString& folder, const QString& path, const QString& name) {
    if (!QFileInfo::exists(folder + '/' + name) && QFile::rename(path, folder + '/' + name))
        return;
    const QString room = folder + '/' + asideFolder + '/' + QFileInfo(path).fileName();
    makeFolder(room);
    renameOver(path, room + '/' + name);
    makeDurable(room);
    makeDurable(QFileInfo(room).path());
}

} // namespace studio
