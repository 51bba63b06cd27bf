// What a file holds under any compression, to be read from its start as often as needed.
#pragma once

#include "core/read/byte_source.h"

#include <functional>

namespace studio {

// prices.csv for prices.csv.gz.
QString withoutPackingSuffix(const QString& path);

class FileContent {
public:
    // Fails on a file that no format can read, and names what it is.
    explicit FileContent(const QString& path, const Job& job = {});

    QString path() const { return m_input->path(); }
    // The name that tells the format: that of the file inside an archive.
    const QString& name() const { return m_name; }
    const std::shared_ptr<InputFile>& input() const { return m_input; }
    // Null unless the content is a workbook.
    const std::shared_ptr<InputFile>& workbook() const { return m_workbook; }

    std::shared_ptr<ByteSource> bytes() const { return m_openBytes(); }
    // The one that a byte order mark names, or nothing.
    QString markedEncoding() const;
    // As UTF-8. Fails if the content is not text.
    std::shared_ptr<ByteSource> text(const QString& encoding) const;

private:
    void lookIntoZip();
    void unpackInnerWorkbook(const Job& job);
    void refuseKnownBinaries() const;

    std::shared_ptr<InputFile> m_input;
    std::shared_ptr<InputFile> m_workbook;
    QString m_name;
    std::function<std::shared_ptr<ByteSource>()> m_openBytes;
    QByteArray m_start;
};

} // namespace studio
