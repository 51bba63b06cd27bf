#include "tests/read/reading.h"

#include "core/base/json.h"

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

} // namespace studio::tests
