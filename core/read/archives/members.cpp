#include "core/read/archives/members.h"

#include "core/base/files.h"
#include "core/base/name_order.h"
#include "core/base/text.h"
#include "core/read/archives/archive.h"
#include "core/read/limits.h"

#include <QRegularExpression>
#include <QTemporaryFile>

namespace studio {

namespace {

// Members of a zip are found by a search of its directory, which would take quadratic time for many.
constexpr qsizetype mostMembersReadInPlace = 16;

bool isArchiveClutter(const QString& path) {
    const QStringList steps = path.split('/');
    const auto isHidden = [](const QString& step) {
        return step == "__MACOSX" || (step.startsWith('.') && step != "..");
    };
    return std::ranges::any_of(steps, isHidden) || steps.back() == "Thumbs.db" || steps.back() == "desktop.ini";
}

QString plainMemberPath(QString path) {
    static const QRegularExpression start(R"(\A(\.?/)+)");
    return path.remove(start);
}

// A stretch of the one temporary file that the members were unpacked to.
class SpooledMember : public ByteSource {
public:
    SpooledMember(std::shared_ptr<QFile> spool, qint64 start, qint64 end)
        : m_spool(std::move(spool)), m_next(start), m_end(end) {}

    size_t read(char* into, size_t capacity) override {
        const qint64 count =
            m_spool->seek(m_next) ? m_spool->read(into, std::min(qint64(capacity), m_end - m_next)) : -1;
        if (count < 0)
            failOnFile(*m_spool);
        m_next += count;
        return size_t(count);
    }

private:
    std::shared_ptr<QFile> m_spool;
    qint64 m_next;
    qint64 m_end;
};

using MemberVisitor = std::function<void(const QString& path, const ArchiveEntry& entry, ByteSource& bytes)>;

// Returns their paths, in name order.
QStringList visitMembers(const Archive& archive, const QString& passwordEnv, const MemberVisitor& visit) {
    ArchiveSource source(archive.file, archive.kind, passwordEnv,
                         archive.kind == ArchiveKind::Tar ? archive.openBytes() : nullptr);
    QSet<QString> paths;
    while (const auto entry = source.nextEntry()) {
        const QString path = plainMemberPath(entry->path);
        if (entry->isFolder || isArchiveClutter(path))
            continue;
        if (paths.contains(path))
            fail(ErrorKind::Input, archive.file->path(), Text::tr("The archive holds two files of one name."));
        paths << path;
        if (paths.size() > maxArchiveFiles)
            fail(ErrorKind::Input, archive.file->path(),
                 Text::tr("The archive holds more than the limit of %1 files.").arg(grouped(maxArchiveFiles)));
        visit(path, *entry, source);
    }
    QStringList sorted = paths.values();
    std::ranges::sort(sorted, NameOrder());
    return sorted;
}

void refuseUnclearMembers(const QString& place, const QStringList& all, const QString& pattern, size_t matches) {
    constexpr qsizetype mostListed = 20;
    const QString list =
        quotedList(all.mid(0, mostListed)) + (all.size() > mostListed ? QStringLiteral(" …") : QString());
    if (all.isEmpty())
        fail(ErrorKind::Input, place, Text::tr("The archive is empty."));
    if (pattern.isEmpty() && all.size() > 1)
        fail(ErrorKind::Input, place,
             Text::tr(
                 "The archive holds %1 files: %2. Set \"member\" to the one to read, or to a pattern such as *.csv.")
                 .arg(grouped(all.size()), list),
             "member");
    if (matches == 0)
        fail(ErrorKind::Input, place,
             Text::tr("No file in the archive matches %1. It holds %2.").arg(quoted(pattern), list), "member");
}

} // namespace

std::optional<ArchiveKind> archiveKindOf(const QByteArray& start) {
    constexpr qsizetype placeOfTarMark = 257;
    if (startsAsZip(start))
        return ArchiveKind::Zip;
    if (start.startsWith("7z\xBC\xAF\x27\x1C"))
        return ArchiveKind::SevenZip;
    const QByteArray mark = start.mid(placeOfTarMark, 8);
    if (mark.startsWith(QByteArrayView("ustar\0", 6)) || mark == QByteArray("ustar  \0", 8))
        return ArchiveKind::Tar;
    return std::nullopt;
}

bool isMemberMatch(const QString& pattern, const QString& path) {
    const QString expression =
        QRegularExpression::escape(plainMemberPath(pattern).normalized(QString::NormalizationForm_C))
            .replace("\\*", "[^/]*")
            .replace("\\?", "[^/]");
    return (pattern.contains('/') ? path : path.section('/', -1))
        .normalized(QString::NormalizationForm_C)
        .contains(QRegularExpression(QRegularExpression::anchoredPattern(expression),
                                     QRegularExpression::CaseInsensitiveOption));
}

QStringList Archive::paths() const {
    return visitMembers(*this, {}, [](const QString&, const ArchiveEntry&, ByteSource&) {});
}

std::vector<PackedFile> Archive::chosen(const QJsonObject& format) const {
    const QString pattern = format["member"].toString();
    const QString passwordEnv = format["passwordEnv"].toString();
    std::vector<PackedFile> members;
    std::shared_ptr<QTemporaryFile> spool;
    const auto take = [&](const QString& path, const ArchiveEntry& entry, ByteSource& bytes) {
        if (pattern.isEmpty() ? !members.empty() : !isMemberMatch(pattern, path))
            return;
        if (std::ssize(members) == maxPieces)
            failAsTooManyPieces(file->path());
        if (kind == ArchiveKind::Zip && std::ssize(members) < mostMembersReadInPlace) {
            members.push_back(
                {path, [zip = file, name = entry.path, passwordEnv] { return unzipped(zip, name, passwordEnv); }});
            return;
        }
        if (!spool)
            openFile(*(spool = std::make_shared<QTemporaryFile>()), QIODevice::ReadWrite | QIODevice::Unbuffered);
        const qint64 start = spool->pos();
        for (QByteArray chunk; !(chunk = bytes.readUpTo(defaultChunkSize)).isEmpty();) {
            if (spool->pos() > maxUnpackedMemberBytes)
                fail(
                    ErrorKind::Input, file->path(),
                    Text::tr("The archive unpacks to more than the limit of %1 GB.").arg(maxUnpackedMemberBytes >> 30));
            writeBytes(*spool, viewOf(chunk));
        }
        members.push_back(
            {path, [spool, start, end = spool->pos()] { return std::make_shared<SpooledMember>(spool, start, end); }});
    };
    const QStringList all = visitMembers(*this, passwordEnv, take);
    refuseUnclearMembers(file->path(), all, pattern, members.size());
    std::ranges::sort(members, NameOrder(), &PackedFile::name);
    return members;
}

} // namespace studio
