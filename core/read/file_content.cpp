#include "core/read/file_content.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/read/archives/archive.h"
#include "core/read/archives/packing.h"
#include "core/read/detection/foreign_files.h"
#include "core/read/limits.h"
#include "core/read/source_file.h"
#include "core/read/text/decoded_text.h"

#include <QRegularExpression>
#include <QStringConverter>
#include <QTemporaryFile>

namespace studio {
namespace {

constexpr size_t startBytes = 4096;

// A stray control character is no proof, and \x01 and \x1C to \x1F serve as delimiters. In lines of text, NUL may pad
// values; but UTF-16 and UTF-32 put as many on each side of a character.
bool looksBinary(const QByteArray& text) {
    const auto isControl = [](char c) { return (c > 1 && c < '\t') || (c > '\r' && c < 0x1A); };
    const bool hasLines = text.contains('\n') || text.contains('\r');
    qsizetype controls = std::ranges::count_if(text, isControl) + (hasLines ? 0 : text.count('\0'));
    static const QRegularExpression wideCharacters(R"((?:[^\0]\0){4,}|(?:[^\0]\0{3}){4,})");
    for (const auto& found : wideCharacters.globalMatch(QString::fromLatin1(text.constData(), text.size())))
        controls += found.capturedLength() / 2;
    return controls >= 4 && controls * 25 > text.size() - text.count('\0');
}

[[noreturn]] void failAsNestedArchive(const QString& path) {
    fail(ErrorKind::Input, path, Text::tr("The archive holds another archive. Unpack it first."));
}

} // namespace

QString withoutPackingSuffix(const QString& path) {
    if (path.endsWith(".zip", Qt::CaseInsensitive))
        return path.chopped(4);
    for (const Packing& packing : packings()) {
        if (path.endsWith('.' + packing.suffix, Qt::CaseInsensitive))
            return path.chopped(packing.suffix.size() + 1);
    }
    return path;
}

FileContent::FileContent(const QString& path, const Job& job, const QJsonObject& format)
    : FileContent(eachOf(path, job, format).front()()) {}

FileContent::FileContent(std::shared_ptr<InputFile> input, Job job)
    : m_job(std::move(job)), m_input(std::move(input)), m_file(m_input), m_path(m_input->path()),
      m_name(withoutPackingSuffix(m_path)),
      m_openBytes([file = m_input] { return std::make_shared<FileSource>(file); }) {
    unpack();
}

std::vector<std::function<FileContent()>> FileContent::eachOf(const QString& path, const Job& job,
                                                              const QJsonObject& format) {
    const FileContent whole(std::make_shared<InputFile>(path, job), job);
    const std::optional<Archive> archive = whole.archive();
    if (!archive)
        return {[whole] { return FileContent(whole); }};
    const std::vector<PackedFile> members = archive->chosen(format);
    std::vector<std::function<FileContent()>> contents;
    contents.reserve(members.size());
    for (const PackedFile& member : members) {
        contents.emplace_back([whole, member, isOneOfSeveral = members.size() > 1] {
            FileContent content = whole;
            content.enter(member, isOneOfSeveral);
            return content;
        });
    }
    return contents;
}

QStringList FileContent::membersOf(const QString& path, const Job& job) {
    const std::optional<Archive> archive = FileContent(std::make_shared<InputFile>(path, job), job).archive();
    return archive ? archive->paths() : QStringList();
}

void FileContent::unpack() {
    recognise();
    const auto packing = std::ranges::find_if(packings(), [&](const Packing& one) { return one.recognises(m_start); });
    if (m_format != nullptr || packing == packings().end())
        return;
    m_openBytes = packing->unpack(file()).open;
    m_file.reset();
    recognise();
}

// A workbook is a zip too.
std::optional<Archive> FileContent::archive() const {
    const std::optional<ArchiveKind> kind = m_format == nullptr ? archiveKindOf(m_start) : std::nullopt;
    if (!kind)
        return std::nullopt;
    if (*kind != ArchiveKind::Tar && m_file != m_input)
        failAsNestedArchive(path());
    return Archive{*kind, m_input, m_openBytes};
}

void FileContent::enter(const PackedFile& member, bool isOneOfSeveral) {
    m_member = member.name;
    m_name = withoutPackingSuffix(member.name);
    if (isOneOfSeveral)
        m_path += '/' + member.name;
    m_openBytes = member.open;
    m_file.reset();
    unpack();
    if (archive())
        failAsNestedArchive(path());
}

void FileContent::recognise() {
    m_start = bytes()->readUpTo(startBytes);
    if (m_start.isEmpty())
        fail(ErrorKind::Input, path(), Text::tr("The file is empty."));
    m_zipMembers.clear();
    if (startsAsZip(m_start)) {
        auto members = attempt([zip = file()] { return membersOfZip(zip); });
        if (!members)
            members.error().place = path(); // and not that of a copy
        m_zipMembers = valueOrFail(std::move(members));
    }
    const auto own = std::ranges::find_if(
        formats(), [this](const Format& one) { return one.recognises != nullptr && one.recognises(*this); });
    if (own != formats().end())
        m_format = &*own;
    else
        refuseForeignFile(*this);
}

const std::shared_ptr<InputFile>& FileContent::file() const {
    if (m_file)
        return m_file;
    QTemporaryFile copy;
    openFile(copy, QIODevice::ReadWrite | QIODevice::Unbuffered);
    const auto source = bytes();
    for (QByteArray chunk; !(chunk = source->readUpTo(defaultChunkSize)).isEmpty();) {
        if (copy.pos() > maxWorkbookPartBytes)
            failAsWorkbookTooLarge(path());
        writeBytes(copy, viewOf(chunk));
    }
    return m_file = std::make_shared<InputFile>(copy.fileName(), m_job);
}

QString FileContent::markedEncoding() const {
    const auto marked = QStringConverter::encodingForData(m_start);
    return marked ? QStringConverter::nameForEncoding(*marked) : "";
}

std::shared_ptr<ByteSource> FileContent::text(const QString& encoding) const {
    if (m_format != nullptr && !m_format->isMarkup)
        fail(ErrorKind::Input, path(),
             Text::tr("This is a workbook, not text. Set the format's \"type\" to %1.").arg(m_format->descriptor.id),
             "type");
    if (looksBinary(decodedText(std::make_shared<MemorySource>(m_start), encoding)->readUpTo(startBytes)))
        fail(ErrorKind::Input, path(),
             Text::tr("This is a binary file, not text. If it is UTF-16 without a byte order mark, set \"encoding\" "
                      "to UTF-16LE or UTF-16BE."),
             "encoding");
    return decodedText(bytes(), encoding);
}

} // namespace studio
