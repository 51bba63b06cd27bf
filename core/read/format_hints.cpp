#include "core/read/format_hints.h"

#include "core/base/text.h"
#include "core/read/text/line_source.h"
#include "core/read/workbook/sheet_choice.h"
#include "core/read/xml/xml_format.h"

namespace studio {

QStringList archiveMembersOf(const QString& path, const Job& job) {
    return FileContent::membersOf(path, job);
}

QStringList sheetsOf(const QString& path, const Job& job, const QJsonObject& format) {
    const FileContent content(path, job, format);
    const auto openWorkbook = content.format() != nullptr ? content.format()->openWorkbook : nullptr;
    return openWorkbook != nullptr ? sheetNamesOf(*openWorkbook(content)) : QStringList();
}

QList<RepeatingPath> repeatingPathsOf(const QString& path, const QJsonObject& format, const Job& job) {
    constexpr qint64 enoughRecords = 100'000;
    const FileContent content(path, job, format);
    const auto findPaths = formatOfFile(content, format).findPaths;
    return findPaths != nullptr ? findPaths(content, format, enoughRecords) : QList<RepeatingPath>();
}

Outline outlineOf(const QString& path, const QJsonObject& format, const Job& job) {
    const FileContent content(path, job, format);
    const auto outline = formatOfFile(content, format).outline;
    if (outline == nullptr)
        fail(ErrorKind::Input, path, Text::tr("Only JSON and XML files hold a tree."));
    return outline(content, format);
}

QStringList rawLinesOf(const QString& path, const QJsonObject& format, qint64 firstLine, int count, const Job& job) {
    constexpr size_t mostBytesOfACharacter = 4;
    const FileContent content(path, job, format);
    if (content.format() != nullptr && !content.format()->isMarkup)
        return {};
    LineSource lines(content.text(xmlEncodingOf(content, format)), path, defaultChunkSize,
                     LineSource::LongLines::InPieces);
    std::vector<std::string> kept;
    for (std::optional<std::string_view> piece; (piece = lines.next()) && lines.number() < firstLine + count;) {
        if (lines.number() < firstLine)
            continue;
        kept.resize(size_t(lines.number() - firstLine + 1));
        kept.back() += piece->substr(0, longestRawLine * mostBytesOfACharacter - kept.back().size());
    }
    QStringList texts;
    for (const std::string& line : kept)
        texts << toQString(line).left(longestRawLine);
    return texts;
}

} // namespace studio
