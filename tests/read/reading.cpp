#include "tests/read/reading.h"

#include "core/base/json.h"

#include <archive.h>
#include <archive_entry.h>

namespace studio::tests {

QString rowsOf(Reader& reader) {
    QStringList rows;
    while (const auto row = reader.read()) {
        const QString fault = row->fault() == Fault::None ? QString() : '!' + describeFault(*row, 0).cause;
        rows << QString::number(row->line) + ':' + row->texts().join('|') + fault;
    }
    return rows.join(' ');
}

QString tableOf(const SourceFile& file) {
    return file.reader->headers().join('|') + ' ' + rowsOf(*file.reader);
}

Sample::Sample(const QString& name, const QByteArray& content, QByteArray settings) {
    request.path = m_folder.write(name, content);
    request.format = parseJsonObject(settings.replace('\'', '"'), "settings");
}

Sample& Sample::wanting(const QStringList& headers) {
    request.hasDefinition = true;
    for (const QString& header : headers)
        request.wantedHeaders << QStringList{header};
    return *this;
}

QString Sample::table() const {
    const auto read = [this](size_t chunkSize) {
        OpenRequest cut = request;
        cut.chunkSize = chunkSize;
        const auto table = attempt([&] { return tableOf(openSourceFile(cut)); });
        return table ? *table : table.error().message();
    };
    QString whole = read(defaultChunkSize);
    for (const size_t chunkSize : {1, 2, 3, 7})
        QTest::qCompare(read(chunkSize), whole, "in chunks", "whole", __FILE__, __LINE__);
    return whole;
}

QString Sample::error() const {
    return errorOf([this] { tableOf(open()); }).message();
}

QByteArray zipOf(const ZipMembers& members, const char* password) {
    QByteArray bytes(1 << 20, '\0');
    size_t size = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    if (password != nullptr) {
        archive_write_set_options(zip, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(zip, password);
    }
    archive_write_open_memory(zip, bytes.data(), size_t(bytes.size()), &size);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.constData());
        archive_entry_set_mode(entry, (name.endsWith('/') ? AE_IFDIR : AE_IFREG) | 0644);
        archive_entry_set_size(entry, content.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, content.constData(), size_t(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return bytes.left(qsizetype(size));
}

} // namespace studio::tests
