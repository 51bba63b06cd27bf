// Finds the records of a JSON or XML file, and their headers.
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/tree/cut_off.h"
#include "core/read/tree/enclosed_reader.h"
#include "core/read/tree/tree_reader.h"

namespace studio {
namespace {

constexpr qsizetype mostPathsTried = 12;
constexpr qint64 recordsTriedPerPath = 1000;
constexpr qint64 recordsThatStandForAll = 5000;

QStringList pathNames(const QList<RepeatingPath>& paths) {
    QStringList names;
    for (const RepeatingPath& one : paths.mid(0, mostPathsTried))
        names << one.path;
    return names;
}

bool isOuter(const QString& header) {
    return OuterField::of(header).steps > 0;
}

QStringList everyAlias(const QList<QStringList>& wanted) {
    QStringList all;
    for (const QStringList& aliases : wanted)
        all << aliases;
    return all;
}

// Those that only the records themselves can have.
QList<QStringList> ownHeaders(QList<QStringList> wanted) {
    wanted.removeIf([](const QStringList& aliases) { return std::ranges::any_of(aliases, isOuter); });
    return wanted;
}

// Stops after that many records, once they have shown the wanted headers; 0 is no bound.
void readAhead(TreeReader& reader, qint64 enoughRecords, const QList<QStringList>& wanted, const Job& job,
               qsizetype enoughFields = 0) {
    for (Batch batch; reader.readBatch(batch);) {
        job.advance(Text::tr("Looking for the fields"), reader.recordCount(), 0);
        if (enoughRecords > 0 && reader.recordCount() >= enoughRecords && reader.headers().size() >= enoughFields &&
            countWanted(reader.headers(), wanted) == wanted.size())
            return;
    }
}

QString pathWithWantedHeaders(const TreeFile& file, const QStringList& paths, const OpenRequest& request) {
    QStringList best;
    qsizetype mostFound = 0;
    for (const QString& path : paths) {
        const auto reader = file.open({path, everyAlias(request.wantedHeaders)});
        // An outer path makes one record of the whole file, which may pass a limit.
        const auto read = attempt([&] { readAhead(*reader, recordsTriedPerPath, {}, request.job); });
        const bool isRead = read || (request.isPreview && isCutOff(read.error()));
        request.job.stopIfCancelled();
        const qsizetype found = isRead ? countWanted(reader->headers(), request.wantedHeaders) : 0;
        if (found > std::exchange(mostFound, std::max(mostFound, found)))
            best.clear();
        if (found == mostFound)
            best << path;
    }
    if (best.size() > 1 && mostFound == ownHeaders(request.wantedHeaders).size())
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

std::unique_ptr<TreeReader> openWithHeaders(const TreeFile& file, const TreePass& pass, const QStringList& headers) {
    auto reader = file.open(pass);
    reader->useHeaders(headers);
    return reader;
}

// Those of the candidates that an enclosing record has.
QStringList surveyOuterHeaders(const TreeFile& file, const OpenRequest& request, const TreePass& pass,
                               const QStringList& own, const QStringList& candidates) {
    QStringList distinct;
    for (const QString& header : candidates) {
        if (isOuter(header) && countWanted(own + distinct, {{header}}) == 0)
            distinct << header;
    }
    if (distinct.isEmpty())
        return {};
    EnclosedReader survey(openWithHeaders(file, pass, own), request.path, file.open, distinct);
    for (Batch batch; survey.metHeaders().size() < distinct.size() && survey.readBatch(batch);)
        request.job.advance(Text::tr("Looking for the fields"), survey.recordCount(), 0);
    return survey.metHeaders();
}

// Steps are easily miscounted. The error about a missing header lists the unmapped ones, and so shows these.
QStringList nearMisses(const QStringList& headers, const QList<QStringList>& wanted) {
    constexpr int mostStepsTried = 4;
    QStringList near;
    for (const QStringList& aliases : wanted) {
        if (!isOuter(aliases.front()) || countWanted(headers, {aliases}) > 0)
            continue;
        for (int steps = 1; steps <= mostStepsTried; ++steps)
            near << OuterField{steps, OuterField::of(aliases.front()).name}.header();
    }
    return near;
}

std::unique_ptr<Reader> openWithOuterFields(const TreeFile& file, const OpenRequest& request, const TreePass& pass,
                                            const QStringList& own, const QStringList& surveyed) {
    QStringList outer = surveyOuterHeaders(file, request, pass, own, pass.wanted);
    if (const QStringList near = nearMisses(own + outer, request.wantedHeaders); !near.isEmpty())
        outer << attempt([&] {
                     return surveyOuterHeaders(file, request, pass, own + outer, near);
                 }).value_or(QStringList());
    auto reader = openWithHeaders(file, pass, own);
    if (request.expectedFields)
        reader->refuseLateFields(surveyed);
    if (outer.isEmpty())
        return reader;
    return std::make_unique<EnclosedReader>(std::move(reader), request.path, file.open, outer);
}

} // namespace

SourceFile openTreeFile(const TreeFile& file, const OpenRequest& request, const QJsonObject& settings) {
    SourceFile source{.format = settings};
    const QString records = request.format.contains("records") ? request.format["records"].toString()
                                                               : chooseRecords(file, request, source.notes);
    source.format["records"] = records;

    const TreePass pass{records, everyAlias(request.wantedHeaders)};
    const auto survey = file.open(pass);

    const auto cut = untilCutOff([&] {
        readAhead(*survey, request.expectedFields ? recordsThatStandForAll : request.surveyedRecords,
                  ownHeaders(request.wantedHeaders), request.job, request.expectedFields.value_or(0));
    });
    if (cut && (!request.isPreview || survey->recordCount() == 0))
        throw Failure(*cut);
    if (cut)
        source.notes << cut->message() + ' ' + Text::tr("The rows before the cut are shown, but a load fails.");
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
    source.reader = openWithOuterFields(file, request, pass, headers, survey->headers());
    return source;
}

} // namespace studio
