#include "core/infer/member_guess.h"

#include "core/read/format_hints.h"
#include "core/read/headers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace studio {

namespace {

bool isNamedLikeData(const QString& member) {
    static const QRegularExpression note(
        R"(\A(read_?me|lies_?mich|licen[cs]e|manifest|changelog|checksums?|(md5|sha\d+)sums?)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(withoutPackingSuffix(member));
    const auto hasItsSuffix = [&](const Format& format) { return format.suffixes.contains(file.suffix().toLower()); };
    return !file.fileName().contains(note) && std::ranges::any_of(formats(), hasItsSuffix);
}

bool areAlikeMembers(const QString& path, QJsonObject format, const QString& pattern, const Job& job) {
    constexpr qint64 recordsCompared = 1000;
    format["member"] = pattern;
    const auto file = attempt([&] {
        return openSourceFile({.path = path, .format = format, .surveyedRecords = recordsCompared, .job = job});
    });
    job.stopIfCancelled();
    return file && std::ranges::all_of(file->pieces, [&](const Piece& piece) {
               return piece.headers.size() == file->reader->headers().size();
           });
}

} // namespace

QString guessMember(const QString& path, const QJsonObject& format, const Job& job) {
    const QStringList all = format.contains("member") ? QStringList() : archiveMembersOf(path, job);
    QStringList data = all;
    data.removeIf([](const QString& member) { return !isNamedLikeData(member); });
    if (all.size() < 2 || data.isEmpty())
        return {};
    // The widest that takes just these, since the next archive's names may carry another date.
    static const QRegularExpression digits(R"(\d+([-_.]\d+)*)");
    const QString name = data.front().section('/', -1);
    for (const QString& pattern :
         QStringList{"*." + name.section('.', -1), QString(name).replace(digits, "*"), name, '/' + data.front()}) {
        const auto isRight = [&](const QString& member) {
            return isMemberMatch(pattern, member) == data.contains(member);
        };
        if (std::ranges::all_of(all, isRight))
            return data.size() == 1 || areAlikeMembers(path, format, pattern, job) ? pattern : QString();
    }
    return {};
}

} // namespace studio
