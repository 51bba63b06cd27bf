// Finds the records of a JSON or XML file, and their headers.
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/tree/tree_reader.h"

namespace studio {
namespace {

constexpr qsizetype mostPathsTried = 12;
constexpr qint64 recordsTriedPerPath = 1000;

QStringList pathNames(const QList<RepeatingPath>& paths) {
    QStringList names;
    for (const RepeatingPath& one : paths.mid(0, mostPathsTried))
        names << one.path;
    return names;
}

// Stops after that many records, once they have shown the wanted headers; 0 is no bound.
void readAhead(TreeReader& reader, qint64 enoughRecords, const QList<QStringList>& wanted, const Job& job) {
    for (Batch batch; reader.readBatch(batch);) {
        job.advance(Text::tr("Looking for the fields"), reader.recordCount(), 0);
        if (enoughRecords > 0 && reader.recordCount() >= enoughRecords &&
            countWanted(reader.headers(), wanted) == wanted.size())
            return;
    }
}

QString pathWithWantedHeaders(const TreeFile& file, const QStringList& paths, const OpenRequest& request) {
    QStringList best;
    qsizetype mostFound = 0;
    for (const QString& path : paths) {
        const auto reader = file.open(path);
        // An outer path makes one record of the whole file, which may pass a limit.
        const bool isRead = attempt([&] { readAhead(*reader, recordsTriedPerPath, {}, request.job); }).has_value();
        request.job.stopIfCancelled();
        const qsizetype found = isRead ? countWanted(reader->headers(), request.wantedHeaders) : 0;
        if (found > std::exchange(mostFound, std::max(mostFound, found)))
            best.clear();
        if (found == mostFound)
            best << path;
    }
    if (best.size() > 1 && mostFound == request.wantedHeaders.size())
        fail(ErrorKind::Input, request.path,
             Text::tr("Each of %1 has the definition's fields. Set \"records\" to one of them.").arg(quotedList(best)),
             "records");
    return best.front();
}

QString chooseRecords(const TreeFile& file, const OpenRequest& request, QStringList& notes) {
    const QList<RepeatingPath> paths = file.findPaths(request.surveyedRecords);
    if (paths.size() < 2)
        return paths.value(0).path;
    if (!request.wantedHeaders.isEmpty())
        return pathWithWantedHeaders(file, pathNames(paths), request);
    QList<RepeatingPath> others = paths.mid(1);
    others.removeIf([&](const RepeatingPath& other) { return other.count < std::min<qint64>(2, paths[0].count); });
    if (!others.isEmpty())
        notes << Text::tr("The records are taken from %1, but %2 could hold them too. If so, set \"records\".")
                     .arg(quoted(paths[0].path), quotedList(pathNames(others)));
    return paths[0].path;
}

} // namespace

SourceFile openTreeFile(const TreeFile& file, const OpenRequest& request, const QJsonObject& settings) {
    SourceFile source{.format = settings};
    const QString records = request.format.contains("records") ? request.format["records"].toString()
                                                               : chooseRecords(file, request, source.notes);
    source.format["records"] = records;

    const auto survey = file.open(records);
    readAhead(*survey, request.surveyedRecords, request.wantedHeaders, request.job);
    if (!survey->hasFoundRecords()) {
        const QStringList paths = pathNames(file.findPaths(recordsTriedPerPath));
        fail(ErrorKind::Input, request.path,
             paths.isEmpty() ? Text::tr("The file has no records.")
                             : Text::tr("The file has no records at %1. \"records\" could be %2.")
                                   .arg(quoted(records), quotedList(paths)),
             "records");
    }
    QStringList headers = survey->usefulHeaders(request.wantedHeaders);
    // Without one good record, no field is known to be missing.
    if (headers.isEmpty()) {
        for (const QStringList& aliases : request.wantedHeaders) {
            if (countWanted(headers, {aliases}) == 0)
                headers << aliases.front();
        }
    }
    auto reader = file.open(records);
    reader->useHeaders(headers);
    source.reader = std::move(reader);
    return source;
}

} // namespace studio
