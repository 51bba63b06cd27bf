#include "core/read/file_content.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/read/archives/archive.h"
#include "core/read/archives/gzip_source.h"
#include "core/read/limits.h"

#include <QRegularExpression>
#include <QStringConverter>
#include <QTemporaryFile>

namespace studio {
namespace {

constexpr size_t startBytes = 4096;

bool startsAsZip(const QByteArray& start) {
    return start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06");
}

bool startsAsCompressed(const QByteArray& start) {
    const bool isZstd = start.startsWith("\x28\xB5\x2F\xFD") || start.mid(1).startsWith("\x2A\x4D\x18");
    const bool isBzip2 = start.startsWith("BZh") && (start.mid(4).startsWith("1AY&SY") || start.mid(4, 1) == "\x17");
    return isZstd || isBzip2 || start.startsWith("\xFD\x37zXZ");
}

bool isWorkbookPackage(const QStringList& members) {
    return members.contains("[Content_Types].xml", Qt::CaseInsensitive) || members.contains("xl/workbook.xml");
}

// What macOS and Windows add to an archive unasked.
bool isSystemClutter(const QString& member) {
    const QString name = member.section('/', -1);
    return member.startsWith("__MACOSX/") || name.startsWith("._") || name == ".DS_Store" || name == "Thumbs.db";
}

// A stray control character is no proof, and \x01 and \x1C to \x1F serve as delimiters.
bool looksBinary(const QByteArray& text) {
    const auto controls =
        std::ranges::count_if(text, [](char c) { return c == 0 || (c > 1 && c < '\t') || (c > '\r' && c < 0x1A); });
    return controls >= 4 && controls * 25 > text.size();
}

} // namespace

QString withoutPackingSuffix(const QString& path) {
    static const QRegularExpression suffix(R"(\.(gz|zst|bz2|xz|zip)$)", QRegularExpression::CaseInsensitiveOption);
    return QString(path).remove(suffix);
}

FileContent::FileContent(const QString& path, const Job& job)
    : m_input(std::make_shared<InputFile>(path, job)), m_name(withoutPackingSuffix(path)),
      m_openBytes([file = m_input] { return std::make_shared<FileSource>(file); }) {
    const QByteArray start = bytes()->readUpTo(startBytes);
    if (startsAsZip(start))
        lookIntoZip();
    else if (start.startsWith("\x1F\x8B"))
        m_openBytes = [file = m_input] { return gunzipped(file); };
    else if (startsAsCompressed(start))
        m_openBytes = [file = m_input] { return decompressed(file); };
    if (m_workbook)
        return;
    m_start = bytes()->readUpTo(startBytes);
    if (m_start.isEmpty())
        fail(ErrorKind::Input, path, Text::tr("The file is empty."));
    refuseKnownBinaries();
    if (startsAsZip(m_start))
        unpackInnerWorkbook(job);
}

void FileContent::lookIntoZip() {
    QStringList members = zipMembers(m_input).keys();
    if (isWorkbookPackage(members)) {
        m_workbook = m_input;
        return;
    }
    if (members.contains("mimetype") && members.contains("content.xml"))
        fail(ErrorKind::Input, path(), Text::tr("This is an OpenDocument file (.ods). Save it as .xlsx or CSV."));
    members.removeIf(isSystemClutter);
    if (members.isEmpty())
        fail(ErrorKind::Input, path(), Text::tr("The archive is empty."));
    if (members.size() > 1)
        fail(ErrorKind::Input, path(),
             Text::tr("The archive must hold one file, but holds %1: %2.")
                 .arg(grouped(members.size()), quotedList(members.mid(0, 10))));
    m_name = members.front();
    m_openBytes = [file = m_input, member = m_name] { return unzipped(file, member); };
}

// A workbook is read out of order, so it needs a file of its own. That lasts as long as it is open.
void FileContent::unpackInnerWorkbook(const Job& job) {
    QTemporaryFile copy;
    openFile(copy, QIODevice::ReadWrite | QIODevice::Unbuffered);
    const auto source = bytes();
    for (QByteArray chunk; !(chunk = source->readUpTo(defaultChunkSize)).isEmpty();) {
        if (copy.pos() > maxWorkbookPartBytes)
            failAsWorkbookTooLarge(path());
        writeBytes(copy, viewOf(chunk));
    }
    m_workbook = std::make_shared<InputFile>(copy.fileName(), job);
    const auto members = attempt([&] { return zipMembers(m_workbook).keys(); });
    job.stopIfCancelled();
    if (!members || !isWorkbookPackage(*members))
        fail(ErrorKind::Input, path(), Text::tr("The archive holds another archive. Unpack it first."));
}

void FileContent::refuseKnownBinaries() const {
    if (m_start.startsWith("%PDF-"))
        fail(ErrorKind::Input, path(), Text::tr("This is a PDF document. Ask for the table as .xlsx or CSV."));
    // Excel wraps an encrypted workbook in the container of its old format.
    if (m_start.startsWith("\xD0\xCF\x11\xE0"))
        fail(ErrorKind::Input, path(),
             m_name.endsWith(".xls", Qt::CaseInsensitive)
                 ? Text::tr("This is an old Excel workbook (.xls). Save it as .xlsx or CSV.")
                 : Text::tr("This workbook is protected by a password, or is an old .xls under another name. Save it "
                            "as .xlsx without a password."));
}

QString FileContent::markedEncoding() const {
    const auto marked = QStringConverter::encodingForData(m_start);
    return marked ? QStringConverter::nameForEncoding(*marked) : "";
}

std::shared_ptr<ByteSource> FileContent::text(const QString& encoding) const {
    if (m_workbook)
        fail(ErrorKind::Input, path(), Text::tr("This is a workbook, not text. Set the format's \"type\" to xlsx."),
             "type");
    if (looksBinary(decodedText(std::make_shared<MemorySource>(m_start), encoding)->readUpTo(startBytes)))
        fail(ErrorKind::Input, path(),
             Text::tr("This is a binary file, not text. If it is UTF-16 without a byte order mark, set \"encoding\" "
                      "to UTF-16LE or UTF-16BE."),
             "encoding");
    return decodedText(bytes(), encoding);
}

} // namespace studio
