#include "core/read/archives/archive.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/archives/utf8_names.h"

#include <archive.h>
#include <archive_entry.h>

namespace studio {
namespace {

class ArchiveSource : public ByteSource {
public:
    enum class Kind { Zip, Stream };

    ArchiveSource(std::shared_ptr<InputFile> file, Kind kind) : m_file(std::move(file)) {
        if (kind == Kind::Zip) {
            // By the directory at its end, which a cut-off archive lacks.
            archive_read_support_format_zip_seekable(handle());
            archive_read_set_seek_callback(handle(), seekInFile);
        } else {
            archive_read_support_filter_zstd(handle());
            archive_read_support_filter_bzip2(handle());
            archive_read_support_filter_xz(handle());
            archive_read_support_format_raw(handle());
            archive_read_support_format_empty(handle());
        }
        if (archive_read_open(handle(), this, nullptr, readFromFile, nullptr) != ARCHIVE_OK)
            failAsLibraryDid();
    }

    // Null after the last one.
    archive_entry* nextEntry() {
        const Utf8Names names;
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(handle(), &entry);
        if (status < ARCHIVE_WARN)
            failAsLibraryDid();
        m_isAtEnd = status == ARCHIVE_EOF;
        if (!m_isAtEnd && archive_entry_is_encrypted(entry) != 0)
            fail(ErrorKind::Input, m_file->path(), Text::tr("The archive is protected by a password."));
        return m_isAtEnd ? nullptr : entry;
    }

    size_t read(char* into, size_t capacity) override {
        const la_ssize_t count = m_isAtEnd ? 0 : archive_read_data(handle(), into, capacity);
        if (count < 0)
            failAsLibraryDid();
        m_isAtEnd = count == 0;
        if (m_isAtEnd && archive_filter_code(handle(), 0) == ARCHIVE_FILTER_BZIP2)
            failUnlessOnlyPaddingIsLeft();
        return size_t(count);
    }

private:
    archive* handle() const { return m_archive.get(); }

    // The library takes a damaged start of a further bzip2 stream for the file's end.
    void failUnlessOnlyPaddingIsLeft() {
        qint64 offset = archive_filter_bytes(handle(), -1);
        for (std::array<char, 4096> rest{}; const size_t count = m_file->readAt(offset, rest.data(), rest.size());
             offset += qint64(count)) {
            if (std::string_view(rest.data(), count).find_first_not_of('\0') != std::string_view::npos)
                failAsDamagedArchive(m_file->path(), "bytes follow the last whole stream");
        }
    }

    [[noreturn]] void failAsLibraryDid() const {
        if (m_readError)
            throw Failure(*m_readError);
        failAsDamagedArchive(m_file->path(), archive_error_string(handle()));
    }

    static la_ssize_t readFromFile(archive*, void* context, const void** bytes) {
        auto& self = *static_cast<ArchiveSource*>(context);
        const auto count =
            attempt([&] { return self.m_file->readAt(self.m_offset, self.m_input.data(), self.m_input.size()); });
        if (!count) {
            self.m_readError = count.error();
            return ARCHIVE_FATAL;
        }
        *bytes = self.m_input.data();
        self.m_offset += qint64(*count);
        return la_ssize_t(*count);
    }

    static la_int64_t seekInFile(archive*, void* context, la_int64_t offset, int whence) {
        auto& self = *static_cast<ArchiveSource*>(context);
        const qint64 origin = whence == SEEK_END ? self.m_file->size() : whence == SEEK_CUR ? self.m_offset : 0;
        return self.m_offset = std::max<qint64>(0, origin + offset);
    }

    std::shared_ptr<InputFile> m_file;
    qint64 m_offset = 0;
    std::string m_input = std::string(size_t(64) << 10, '\0');
    std::optional<Error> m_readError; // an exception must not cross the library
    bool m_isAtEnd = false;
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
};

QString memberName(archive_entry* entry) {
    const Utf8Names names;
    return QString::fromUtf8(archive_entry_pathname(entry));
}

// What macOS and Windows add to an archive unasked.
bool isSystemClutter(const QString& member) {
    const QString name = member.section('/', -1);
    return member.startsWith("__MACOSX/") || name.startsWith("._") || name == ".DS_Store" || name == "Thumbs.db";
}

PackedFile onlyMemberOfZip(const std::shared_ptr<InputFile>& file) {
    QStringList members = membersOfZip(file).keys();
    members.removeIf(isSystemClutter);
    if (members.isEmpty())
        fail(ErrorKind::Input, file->path(), Text::tr("The archive is empty."));
    if (members.size() > 1)
        fail(ErrorKind::Input, file->path(),
             Text::tr("The archive must hold one file, but holds %1: %2.")
                 .arg(grouped(members.size()), quotedList(members.mid(0, 10))));
    return {members.front(), [file, member = members.front()] { return unzipped(file, member); }};
}

PackedFile contentOfStream(const std::shared_ptr<InputFile>& file) {
    return {.open = [file] {
        auto source = std::make_shared<ArchiveSource>(file, ArchiveSource::Kind::Stream);
        source->nextEntry();
        return source;
    }};
}

} // namespace

Packing zipPacking() {
    return {"zip", startsAsZip, onlyMemberOfZip};
}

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
    ArchiveSource source(file, ArchiveSource::Kind::Zip);
    QMap<QString, qint64> members;
    while (archive_entry* entry = source.nextEntry()) {
        if (archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        if (members.contains(memberName(entry)))
            fail(ErrorKind::Input, file->path(), Text::tr("The archive holds two files of one name."));
        members.insert(memberName(entry), archive_entry_size(entry));
    }
    return members;
}

std::shared_ptr<ByteSource> unzipped(const std::shared_ptr<InputFile>& file, const QString& member) {
    auto source = std::make_shared<ArchiveSource>(file, ArchiveSource::Kind::Zip);
    while (archive_entry* entry = source->nextEntry()) {
        if (memberName(entry) == member)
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
