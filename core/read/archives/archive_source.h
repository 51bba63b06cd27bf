#pragma once

#include "core/base/error.h"
#include "core/read/byte_source.h"

#include <optional>

struct archive;

namespace studio {

enum class ArchiveKind { Zip, SevenZip, Tar, Stream };

struct ArchiveEntry {
    QString path;
    qint64 size = 0;
    bool isFolder = false;
};

// One pass over an archive. read() gives the bytes of the entry that nextEntry() has come to.
class ArchiveSource : public ByteSource {
public:
    // A tar is read from `unpacked`, and the rest from the file. A zip's password is in the variable of that name.
    ArchiveSource(std::shared_ptr<InputFile> file, ArchiveKind kind, QString passwordEnv = {},
                  std::shared_ptr<ByteSource> unpacked = nullptr);

    // Null after the last one.
    std::optional<ArchiveEntry> nextEntry();
    size_t read(char* into, size_t capacity) override;

private:
    archive* handle() const { return m_archive.get(); }
    void failUnlessOnlyPaddingIsLeft();
    void failUnlessTarIsClosed();
    void failIfLocked() const;
    [[noreturn]] void failAsLibraryDid() const;
    size_t readInput();

    std::shared_ptr<InputFile> m_file;
    ArchiveKind m_kind;
    QString m_passwordEnv;
    std::shared_ptr<ByteSource> m_unpacked;
    qint64 m_offset = 0;
    std::string m_input = std::string(size_t(64) << 10, '\0');
    std::optional<Error> m_readError; // an exception must not cross the library
    bool m_isAtEnd = false;
    bool m_isEncrypted = false;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace studio
