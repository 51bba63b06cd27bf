// Where a Formatter's bytes go, and what happens to a file that is already there.
#pragma once

#include <QString>

#include <memory>
#include <string_view>

namespace studio {

enum class WriteMode { Create, Overwrite, Append };
const QStringList& writeModeNames();

// Destroying it before commit() leaves the destination as it was.
class OutputStream {
public:
    virtual ~OutputStream() = default;
    virtual void write(std::string_view bytes) = 0;
    virtual void commit() = 0;
};

class FileSink {
public:
    explicit FileSink(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    bool hasContent() const;
    // Create refuses an existing file. Overwrite replaces it in one step. A suffix such as .gz compresses.
    std::unique_ptr<OutputStream> open(WriteMode mode) const;

private:
    QString m_path;
};

} // namespace studio
