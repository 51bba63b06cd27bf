#include "core/run/start/grown_files.h"

#include "core/base/files.h"
#include "core/history/changes.h"
#include "core/history/source_files.h"
#include "core/run/outbox/tasks/archive.h"

namespace studio {
namespace {

enum class Growth { None, AfterALine, WithinALine };

Growth growthSince(const QString& earlierPath, const QString& path, const Job& job) {
    QFile earlier(earlierPath);
    QFile file(path);
    if (!earlier.open(QIODevice::ReadOnly) || !file.open(QIODevice::ReadOnly) ||
        matchingBytes(file, 0, earlier, job) < earlier.size())
        return Growth::None;
    // Two bytes to each side, since in UTF-16 one of them is 0.
    file.seek(std::max<qint64>(0, earlier.size() - 2));
    const auto isText = [](const QByteArray& bytes, qsizetype index) {
        return !bytes.isEmpty() && (uint8_t(bytes[index]) >= ' ' || bytes[index] == '\t');
    };
    const QByteArray before = file.read(std::min<qint64>(2, earlier.size())).replace('\0', "");
    const QByteArray after = file.read(2).replace('\0', "");
    return isText(before, before.size() - 1) && isText(after, 0) ? Growth::WithinALine : Growth::AfterALine;
}

const QString& pathOfVersion(const Load& load, const QString& hash) {
    return std::ranges::find(load.sources, hash, &LoadSource::hash)->path;
}

void findEarlierVersions(const RunContext& context, LoadSource& source) {
    for (const QString& hash : filesThatMayHaveGrown(context.history, context.definition.name)) {
        const auto isItsStart = [&](const Load& load) {
            return growthSince(context.workspace.files().readable(pathOfVersion(load, hash)), source.path,
                               context.job) != Growth::None;
        };
        if (!source.grewFrom.contains(hash) &&
            std::ranges::any_of(
                context.history.select({.importName = context.definition.name, .isReal = true, .sourceHash = hash}),
                isItsStart))
            source.grewFrom << hash;
    }
}

// The shorter versions, and for a file that is run again the longer ones too.
std::vector<Load> appliedVersions(const RunContext& context, const FilePlan& plan, const LoadSource& source) {
    LoadFilter applied{.importName = context.definition.name, .statuses = {LoadStatus::Applied}};
    std::vector<Load> loads = source.hash.isEmpty() ? std::vector<Load>() : context.history.select(applied);
    std::erase_if(loads, [&](const Load& load) {
        return load.findSource(plan) == nullptr ||
               std::ranges::none_of(load.partsOf(plan),
                                    [&](const LoadSource* part) { return part->grewFrom.contains(source.hash); });
    });
    for (const QString& hash : source.grewFrom) {
        applied.sourceHash = hash;
        std::ranges::move(context.history.select(applied), std::back_inserter(loads));
    }
    return loads;
}

void leaveOutLinesOf(const RunContext& context, const Load& other, const FilePlan& plan, LoadSource& source) {
    const auto index = size_t(std::ranges::find(other.files, plan.table, &LoadFile::table) - other.files.begin());
    if (index == other.files.size() || other.findSource(plan) == nullptr || other.files[index].counts.added == 0)
        return;
    // Nothing says that a pre-processor keeps the lines in their places.
    if (!plan.preProcessors.empty()) {
        source.doubt = Text::tr("Load %1 appended another version of %2, so their common rows would be added twice.")
                           .arg(QString::number(other.id), source.name());
        return;
    }
    const std::vector<const LoadSource*> parts = other.partsOf(plan);
    const auto version = std::ranges::find_if(parts, [&](const LoadSource* part) {
        return source.grewFrom.contains(part->hash) || part->grewFrom.contains(source.hash);
    });
    if (version == parts.end())
        return;
    // Counted from the start of that part; 0 for a line of another.
    const auto lineInPart = [&pieces = other.files[index].pieces,
                             part = int(version - parts.begin())](qint64 line) -> qint64 {
        if (pieces.value(pieceOfLine(line)).part != part)
            return 0;
        return line - startOfPiece(std::ranges::lower_bound(pieces, part, {}, &Piece::part) - pieces.begin());
    };
    qint64 last = 0;
    Changes(context.workspace, other, index).visit(ChangeKind::Added, [&](const ChangedRow& row) {
        last = std::max(last, lineInPart(row.line));
    });
    const QSet<qint64> badLines = context.history.problems().badLines(other.id, int(index));
    const bool wasCut = last > 0 &&
                        growthSince(readablePathOf(context.workspace, other, **version), source.path, context.job) ==
                            Growth::WithinALine &&
                        std::ranges::none_of(badLines, [&](qint64 line) { return lineInPart(line) > last; });
    source.appendedLines = std::max(source.appendedLines, wasCut ? last - 1 : last);
    if (wasCut)
        source.doubt = Text::tr("Load %1 added line %2 of %3 while it was still being written. This load adds the "
                                "whole row, so the part must be removed from the table.")
                           .arg(QString::number(other.id), QString::number(lineInPiece(last)), source.name());
}

} // namespace

void followGrowth(const RunContext& context, const FilePlan& plan, LoadSource& source) {
    if (source.isInInbox && !plan.policy().isWholeTruth())
        findEarlierVersions(context, source);
    if (!plan.policy().appliesAFileOnce())
        return;
    for (const Load& other : appliedVersions(context, plan, source))
        leaveOutLinesOf(context, other, plan, source);
}

} // namespace studio
