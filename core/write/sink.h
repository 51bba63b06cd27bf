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
    // With a draft, the file is left alone, and the draft gets the bytes that it would have got.
    explicit FileSink(QString path, QString draft = {}) : m_path(std::move(path)), m_draft(std::move(draft)) {}

    const QString& path() const { return m_path; }
    bool hasContent() const;
    // Create refuses an existing file. Overwrite replaces it in one step. A suffix such as .gz compresses.
    std::unique_ptr<OutputStream> open(WriteMode mode) const;

    // Where in the file the draft belongs. At 0, it replaces the file.
    qint64 offsetOfDraft(WriteMode mode) const;
    void deliverDraft(qint64 offset) const;
    // After a crash: adds what the file still lacks of the draft. False if it has none of it, or something else there.
    bool finishDelivery(qint64 offset) const;

private:
    void copyDraft(qint64 from, OutputStream& stream) const;

    QString m_path;
    QString m_draft;
};

} // namespace studio
