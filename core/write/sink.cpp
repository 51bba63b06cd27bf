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
        char last = '\n';
        if (m_keptSize > 0)
            readBytes(m_file, m_keptSize - 1, &last, 1);
        if (last != '\n' && last != '\r')
            writeBytes(m_file, "\n");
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
    const bool keepsContent = mode == WriteMode::Append && hasContent();
    if (withoutPackingSuffix(m_path) != m_path) {
        auto stream = packingInto(std::make_unique<ReplacingStream>(m_path), m_path);
        if (keepsContent)
            copyUnpacked(m_path, *stream);
        return stream;
    }
    if (keepsContent)
        return std::make_unique<AppendingStream>(m_path);
    return std::make_unique<ReplacingStream>(m_path);
}

} // namespace studio
