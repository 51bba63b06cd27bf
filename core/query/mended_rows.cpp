#include "core/query/mended_rows.h"

#include "core/history/problems.h"
#include "core/history/source_files.h"
#include "core/read/source_file.h"

namespace studio {

namespace {

// What a later load did for the bad rows.
struct LaterMend {
    qint64 load = 0;
    bool isRerun = false;
    QSet<qint64> badLines;          // of its own file
    QHash<qint64, QString> reasons; // of the rows that it mended, by the line that they came from

    bool mends(const Problem& problem) const {
        return isRerun ? !badLines.contains(problem.line) : reasons.value(problem.line).contains(problem.reason);
    }
};

void readMendedLines(const QString& path, LaterMend& mend, const Job& job) {
    const SourceFile file = openSourceFile({.path = path, .job = job});
    const QStringList headers = file.reader->headers();
    const qsizetype line = headers.indexOf("_line");
    const qsizetype reason = headers.indexOf("_reason");
    while (const std::optional<Record> record = file.reader->read()) {
        const QStringList fields = record->texts();
        if (!mend.badLines.contains(record->line))
            mend.reasons[fields.value(line).toLongLong()] = fields.value(reason);
    }
}

std::vector<LaterMend> laterMendsOf(const Workspace& workspace, History& history, const Load& load, const LoadFile& own,
                                    const Job& job) {
    std::vector<LaterMend> mends;
    for (const Load& later : history.select({.importName = load.importName, .oldestFirst = true})) {
        const auto file = std::ranges::find(later.files, own.table, &LoadFile::table);
        if (later.id <= load.id || !later.hasRows() || file == later.files.end())
            continue;
        const bool isRerun = file->hash == own.hash;
        if (!isRerun && file->kind.isWhole)
            break;
        if (later.status != LoadStatus::Applied)
            continue;
        LaterMend mend{later.id, isRerun, history.problems().badLines(later.id, int(file - later.files.begin()))};
        // A file that has gone leaves its rows listed as bad, which errs on the safe side.
        const auto source = std::ranges::find(later.sources, file->path, &LoadSource::path);
        const auto read = [&] {
            readMendedLines(source == later.sources.end() ? file->path : readablePathOf(workspace, later, *source),
                            mend, job);
        };
        if (isRerun || attempt(read))
            mends.push_back(std::move(mend));
    }
    return mends;
}

} // namespace

MendedRows mendedRowsOf(const Workspace& workspace, const Load& load, size_t fileIndex, const Job& job) {
    History history(workspace, job);
    const std::vector<LaterMend> mends = laterMendsOf(workspace, history, load, load.files[fileIndex], job);
    if (mends.empty())
        return {};
    struct Candidate {
        qint64 id;
        qint64 line;
        qint64 row;
        const LaterMend* mend;
    };
    std::vector<Candidate> candidates;
    QHash<qint64, qint64> rowByLine;
    QSet<qint64> sharedLines;
    constexpr size_t problemsPerStep = 4096;
    const std::vector<qint64> ids = findProblems(workspace, {.load = load.id, .fileIndex = int(fileIndex)}, job);
    for (size_t next = 0; next < ids.size();) {
        job.stopIfCancelled();
        const auto some = std::span(ids).subspan(next, std::min(problemsPerStep, ids.size() - next));
        const std::vector<Problem> problems = problemsById(history, ProblemKind::Bad, some);
        if (problems.size() != some.size())
            return {};
        for (const Problem& problem : problems) {
            if (rowByLine.value(problem.line, problem.rowNumber) != problem.rowNumber)
                sharedLines << problem.line;
            rowByLine[problem.line] = problem.rowNumber;
            const auto mend = std::ranges::find_if(mends, [&](const LaterMend& one) { return one.mends(problem); });
            if (mend != mends.end())
                candidates.push_back({ids[next], problem.line, problem.rowNumber, &*mend});
            ++next;
        }
    }
    MendedRows mended;
    for (const Candidate& candidate : candidates) {
        // An export cannot tell apart the rows that share a line.
        if (candidate.mend->isRerun || !sharedLines.contains(candidate.line)) {
            mended.loadByRow[candidate.row] = candidate.mend->load;
            mended.problems.push_back(candidate.id);
        }
    }
    std::ranges::sort(mended.problems);
    return mended;
}

} // namespace studio
