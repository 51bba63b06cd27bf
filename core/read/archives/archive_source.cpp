#include "core/read/archives/archive_source.h"

#include "core/base/text.h"
#include "core/read/archives/archive.h"
#include "core/read/archives/utf8_names.h"

#include <archive.h>
#include <archive_entry.h>

namespace studio {

ArchiveSource::ArchiveSource(std::shared_ptr<InputFile> file, ArchiveKind kind, QString passwordEnv,
                             std::shared_ptr<ByteSource> unpacked)
    : m_file(std::move(file)), m_kind(kind), m_passwordEnv(std::move(passwordEnv)), m_unpacked(std::move(unpacked)),
      m_archive(archive_read_new(), archive_read_free) {
    const auto seek = [](archive*, void* context, la_int64_t offset, int whence) -> la_int64_t {
        auto& self = *static_cast<ArchiveSource*>(context);
        const qint64 origin = whence == SEEK_END ? self.m_file->size() : whence == SEEK_CUR ? self.m_offset : 0;
        return self.m_offset = std::max<qint64>(0, origin + offset);
    };
    const auto supply = [](archive*, void* context, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<ArchiveSource*>(context);
        const auto count = attempt([&] { return self.readInput(); });
        if (!count)
            self.m_readError = count.error();
        *bytes = self.m_input.data();
        return count ? la_ssize_t(*count) : ARCHIVE_FATAL;
    };
    switch (kind) {
    case ArchiveKind::Zip:
        // By the directory at its end, which a cut-off archive lacks.
        archive_read_support_format_zip_seekable(handle());
        archive_read_set_seek_callback(handle(), seek);
        if (const QByteArray password = qgetenv(m_passwordEnv.toLocal8Bit().constData()); !password.isEmpty())
            archive_read_add_passphrase(handle(), password.constData());
        break;
    case ArchiveKind::SevenZip:
        archive_read_support_format_7zip(handle());
        archive_read_set_seek_callback(handle(), seek);
        break;
    case ArchiveKind::Tar: archive_read_support_format_tar(handle()); break;
    case ArchiveKind::Stream:
        archive_read_support_filter_zstd(handle());
        archive_read_support_filter_bzip2(handle());
        archive_read_support_filter_xz(handle());
        archive_read_support_format_raw(handle());
        archive_read_support_format_empty(handle());
    }
    if (archive_read_open(handle(), this, nullptr, supply, nullptr) != ARCHIVE_OK)
        failAsLibraryDid();
}

std::optional<ArchiveEntry> ArchiveSource::nextEntry() {
    const Utf8Names names;
    archive_entry* entry = nullptr;
    m_isEncrypted = false;
    const int status = archive_read_next_header(handle(), &entry);
    // After a damaged header of a tar, the library would go on with the next.
    if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
        failAsLibraryDid();
    m_isAtEnd = status == ARCHIVE_EOF;
    if (m_isAtEnd && m_kind == ArchiveKind::Tar)
        failUnlessTarIsClosed();
    if (m_isAtEnd)
        return std::nullopt;
    m_isEncrypted = archive_entry_is_encrypted(entry) != 0;
    return ArchiveEntry{QString::fromUtf8(archive_entry_pathname(entry)), archive_entry_size(entry),
                        archive_entry_filetype(entry) == AE_IFDIR};
}

size_t ArchiveSource::read(char* into, size_t capacity) {
    const la_ssize_t count = m_isAtEnd ? 0 : archive_read_data(handle(), into, capacity);
    if (count < 0)
        failAsLibraryDid();
    m_isAtEnd = count == 0;
    if (m_isAtEnd && archive_filter_code(handle(), 0) == ARCHIVE_FILTER_BZIP2)
        failUnlessOnlyPaddingIsLeft();
    return size_t(count);
}

size_t ArchiveSource::readInput() {
    const size_t count = m_unpacked ? m_unpacked->read(m_input.data(), m_input.size())
                                    : m_file->readAt(m_offset, m_input.data(), m_input.size());
    m_offset += qint64(count);
    return count;
}

// The library takes a damaged start of a further bzip2 stream for the file's end.
void ArchiveSource::failUnlessOnlyPaddingIsLeft() {
    qint64 offset = archive_filter_bytes(handle(), -1);
    for (std::array<char, 4096> rest{}; const size_t count = m_file->readAt(offset, rest.data(), rest.size());
         offset += qint64(count)) {
        if (std::string_view(rest.data(), count).find_first_not_of('\0') != std::string_view::npos)
            failAsDamagedArchive(m_file->path(), "bytes follow the last whole stream");
    }
}

// The library takes a tar that is cut between two members for a whole one. Reading on also checks its compression.
void ArchiveSource::failUnlessTarIsClosed() {
    constexpr qint64 blockBytes = 512;
    while (readInput() > 0) {
    }
    if (m_offset < archive_read_header_position(handle()) + blockBytes)
        failAsDamagedArchive(m_file->path(), nullptr);
}

void ArchiveSource::failIfLocked() const {
    if (m_kind == ArchiveKind::SevenZip && archive_read_has_encrypted_entries(handle()) > 0)
        fail(ErrorKind::Input, m_file->path(), Text::tr("A 7z archive with a password cannot be read. Ask for a zip."));
    if (!m_isEncrypted)
        return;
    if (m_passwordEnv.isEmpty())
        fail(ErrorKind::Input, m_file->path(),
             Text::tr("The archive is protected by a password. Put it in an environment variable, and set "
                      "\"passwordEnv\" to that one's name."),
             "passwordEnv");
    // The name is left out, since somebody may have written the password itself in its place.
    if (qEnvironmentVariableIsEmpty(m_passwordEnv.toLocal8Bit().constData()))
        fail(ErrorKind::Environment, m_file->path(),
             Text::tr("The archive is protected by a password, and the environment variable that \"passwordEnv\" names "
                      "is not set."),
             "passwordEnv");
    fail(ErrorKind::Input, m_file->path(), Text::tr("The password is wrong, or the archive is damaged."),
         "passwordEnv");
}

void ArchiveSource::failAsLibraryDid() const {
    if (m_readError)
        throw Failure(*m_readError);
    failIfLocked();
    failAsDamagedArchive(m_file->path(), archive_error_string(handle()));
}

} // namespace studio
