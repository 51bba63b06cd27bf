#include "core/write/packing_stream.h"

#include "core/base/error.h"
#include "core/read/archives/utf8_names.h"

#include <QDateTime>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace studio {
namespace {

class PackingStream : public OutputStream {
public:
    PackingStream(std::unique_ptr<OutputStream> file, const QString& path) : m_file(std::move(file)), m_path(path) {
        static const QMap<QString, int> filters{{"gz", ARCHIVE_FILTER_GZIP},
                                                {"zst", ARCHIVE_FILTER_ZSTD},
                                                {"bz2", ARCHIVE_FILTER_BZIP2},
                                                {"xz", ARCHIVE_FILTER_XZ}};
        const Utf8Names names;
        const QFileInfo name(path);
        const int filter = filters.value(name.suffix().toLower(), ARCHIVE_FILTER_NONE);
        check(archive_write_set_format(handle(),
                                       filter == ARCHIVE_FILTER_NONE ? ARCHIVE_FORMAT_ZIP : ARCHIVE_FORMAT_RAW));
        check(archive_write_add_filter(handle(), filter));
        check(archive_write_set_bytes_in_last_block(handle(), 1));
        check(archive_write_open(handle(), this, nullptr, writeToFile, nullptr));

        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        const QString inner = name.completeBaseName() + (name.completeBaseName().contains('.') ? "" : ".csv");
        archive_entry_set_pathname(entry.get(), inner.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        check(archive_write_header(handle(), entry.get()));
    }

    void write(std::string_view bytes) override {
        if (!bytes.empty())
            check(archive_write_data(handle(), bytes.data(), bytes.size()));
    }

    void commit() override {
        check(archive_write_close(handle()));
        m_file->commit();
    }

private:
    archive* handle() const { return m_archive.get(); }

    void check(la_ssize_t status) const {
        if (m_writeError)
            throw Failure(*m_writeError);
        if (status < 0)
            fail(ErrorKind::Environment, m_path, QString::fromUtf8(archive_error_string(handle())));
    }

    static la_ssize_t writeToFile(archive*, void* context, const void* bytes, size_t size) {
        auto& self = *static_cast<PackingStream*>(context);
        const auto written = attempt([&] { self.m_file->write({static_cast<const char*>(bytes), size}); });
        if (!written)
            self.m_writeError = written.error();
        return written ? la_ssize_t(size) : ARCHIVE_FATAL;
    }

    std::unique_ptr<OutputStream> m_file;
    QString m_path;
    std::optional<Error> m_writeError; // an exception must not cross the library
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_write_new(), archive_write_free};
};

} // namespace

std::unique_ptr<OutputStream> packingInto(std::unique_ptr<OutputStream> file, const QString& path) {
    return std::make_unique<PackingStream>(std::move(file), path);
}

} // namespace studio
