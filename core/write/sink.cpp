#include "core/write/sink.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/read/file_content.h"
#include "core/write/packing_stream.h"

#include <QFileInfo>
#include <QSaveFile>

namespace studio {
namespace {

class ReplacingStream : public OutputStream {
public:
    explicit ReplacingStream(const QString& path) : m_file(path) { openFile(m_file, QIODevice::WriteOnly); }

    void write(std::string_view bytes) override { writeBytes(m_file, bytes); }
    void commit() override { commitFile(m_file); }

private:
    QSaveFile m_file;
};

class AppendingStream : public OutputStream {
public:
    explicit AppendingStream(const QString& path) : m_file(path) {
        openFile(m_file, QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered);
        m_keptSize = m_file.size();
    }
    ~AppendingStream() override { m_file.resize(m_keptSize); }
    Q_DISABLE_COPY_MOVE(AppendingStream)

    void write(std::string_view bytes) override { writeBytes(m_file, bytes); }
    void commit() override {
        makeDurable(m_file.fileName());
        m_keptSize = m_file.size();
    }

private:
    QFile m_file;
    qint64 m_keptSize = 0;
};

bool endsWithinALine(const QString& path) {
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    char last = 0;
    readBytes(file, file.size() - 1, &last, 1);
    return last != '\n' && last != '\r';
}

void copyUnpacked(const QString& path, OutputStream& stream) {
    const auto source = FileContent(path).bytes();
    char last = '\n';
    for (QByteArray chunk; !(chunk = source->readUpTo(defaultChunkSize)).isEmpty(); last = chunk.back())
        stream.write(viewOf(chunk));
    if (last != '\n' && last != '\r')
        stream.write("\n");
}

} // namespace

const QStringList& writeModeNames() {
    static const QStringList names{"create", "overwrite", "append"};
    return names;
}

bool FileSink::hasContent() const {
    return QFileInfo(m_path).size() > 0;
}

std::unique_ptr<OutputStream> FileSink::open(WriteMode mode) const {
    if (mode == WriteMode::Create && QFileInfo::exists(m_path))
        fail(ErrorKind::Environment, m_path,
             Text::tr("The file already exists. Choose another name, or the write mode overwrite."), "writeMode");
    makeFolder(QFileInfo(m_path).absolutePath());
    const QString written = m_draft.isEmpty() ? m_path : m_draft;
    if (withoutPackingSuffix(m_path) != m_path) {
        auto stream = packingInto(std::make_unique<ReplacingStream>(written), m_path);
        if (mode == WriteMode::Append && hasContent())
            copyUnpacked(m_path, *stream);
        return stream;
    }
    const bool appends = offsetOfDraft(mode) > 0;
    std::unique_ptr<OutputStream> stream;
    if (appends && m_draft.isEmpty())
        stream = std::make_unique<AppendingStream>(m_path);
    else
        stream = std::make_unique<ReplacingStream>(written);
    if (appends && endsWithinALine(m_path))
        stream->write("\n");
    return stream;
}

qint64 FileSink::offsetOfDraft(WriteMode mode) const {
    return mode == WriteMode::Append && withoutPackingSuffix(m_path) == m_path ? QFileInfo(m_path).size() : 0;
}

void FileSink::deliverDraft(qint64 offset) const {
    if (offset > 0)
        copyDraft(0, *std::make_unique<AppendingStream>(m_path));
    else
        copyDraft(0, *std::make_unique<ReplacingStream>(m_path));
}

bool FileSink::finishDelivery(qint64 offset) const {
    QFile file(m_path);
    QFile draft(m_draft);
    if (!file.open(QIODevice::ReadOnly) || !draft.open(QIODevice::ReadOnly))
        return false;
    const qint64 delivered = matchingBytes(file, offset, draft);
    if (delivered == draft.size())
        return true;
    if (delivered == 0 || offset + delivered != file.size())
        return false;
    copyDraft(delivered, *std::make_unique<AppendingStream>(m_path));
    return true;
}

void FileSink::copyDraft(qint64 from, OutputStream& stream) const {
    QFile draft(m_draft);
    openFile(draft, QIODevice::ReadOnly);
    std::string chunk;
    for (qint64 done = from; done < draft.size(); done += qint64(chunk.size())) {
        chunk.resize(std::min(defaultChunkSize, size_t(draft.size() - done)));
        readBytes(draft, done, chunk.data(), chunk.size());
        stream.write(chunk);
    }
    stream.commit();
}

} // namespace studio
