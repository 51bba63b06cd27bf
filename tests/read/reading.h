// Files made for a test, and what a reader makes of them in a form that is easy to compare.
#pragma once

#include "core/read/source_file.h"
#include "tests/read/zip.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

namespace studio::tests {

// "2:a|b 3:c|d!too many fields": each record's line, fields and fault.
QString rowsOf(Reader& reader);
// "id|name 2:a|b": the headers, then the records.
QString tableOf(const SourceFile& file);

class Sample {
public:
    // The settings are JSON, with ' for ".
    Sample(const QString& name, const QByteArray& content, QByteArray settings = "{}");

    // As a load would, whose definition maps these headers.
    Sample& wanting(const QStringList& headers);
    SourceFile open() const { return openSourceFile(request); }
    // Fails the test unless it is the same however the file is cut into chunks.
    QString table() const;
    QString error() const;

    OpenRequest request;

private:
    ScratchFolder m_folder;
};

} // namespace studio::tests
