#include "tests/read/zip.h"

#include <archive.h>
#include <archive_entry.h>

namespace studio::tests {

QByteArray zipOf(const ZipMembers& members, const char* password) {
    return archiveOf("a.zip", members, password);
}

QByteArray archiveOf(const char* name, const ZipMembers& members, const char* password) {
    qsizetype room = 1 << 20;
    for (const auto& [path, content] : members)
        room += content.size() + 2 * path.size() + 1024;
    QByteArray bytes(room, Qt::Uninitialized);
    size_t size = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_filter_by_ext(zip, name);
    if (password != nullptr) {
        archive_write_set_options(zip, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(zip, password);
    }
    archive_write_open_memory(zip, bytes.data(), size_t(bytes.size()), &size);
    for (const auto& [path, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, path.constData());
        archive_entry_set_mode(entry, (path.endsWith('/') ? AE_IFDIR : AE_IFREG) | 0644);
        archive_entry_set_size(entry, content.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, content.constData(), size_t(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return bytes.left(qsizetype(size));
}

} // namespace studio::tests
