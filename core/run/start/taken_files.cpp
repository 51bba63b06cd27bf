#include "core/run/start/taken_files.h"

#include "core/history/changes.h"
#include "core/history/load_folder.h"
#include "core/history/source_files.h"
#include "core/run/outbox/tasks/archive.h"
#include "core/source/source.h"

namespace studio {
namespace {

std::optional<Load> appliedLoadOf(const RunContext& context, const QString& hash) {
    const std::vector<Load> found = context.history.select(
        {.importName = context.definition.name, .statuses = {LoadStatus::Applied}, .sourceHash = hash, .limit = 1});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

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

void findAppendedLines(const RunContext& context, const FilePlan& plan, LoadSource& source) {
    for (const QString& hash : earlierVersionsOf(context.history, context.definition.name, source.name())) {
        const std::optional<Load> earlier = appliedLoadOf(context, hash);
        if (!earlier)
            continue;
        const LoadSource& then = *std::ranges::find(earlier->sources, hash, &LoadSource::hash);
        const auto index =
            size_t(std::ranges::find(earlier->files, plan.table, &LoadFile::table) - earlier->files.begin());
        const Growth growth = growthSince(then.path, source.path, context.job);
        if (growth == Growth::None || index == earlier->files.size())
            continue;
        // Nothing says that a pre-processor keeps the lines in their places.
        if (!plan.preProcessors.empty()) {
            source.doubt = Text::tr("%1 has grown since load %2 appended it, so its first rows would be added twice.")
                               .arg(source.name(), QString::number(earlier->id));
            return;
        }
        qint64 last = then.appendedLines;
        Changes(context.workspace, *earlier, index).visit(ChangeKind::Added, [&](const ChangedRow& row) {
            last = std::max(last, row.line);
        });
        const QSet<qint64> badLines = context.history.problems().badLines(earlier->id, int(index));
        const bool wasCut =
            growth == Growth::WithinALine && std::ranges::none_of(badLines, [&](qint64 line) { return line > last; });
        source.appendedLines = wasCut ? last - 1 : last;
        if (wasCut)
            source.doubt = Text::tr("Load %1 added line %2 of %3 while it was still being written. This load adds the "
                                    "whole row, so the part must be removed from the table.")
                               .arg(QString::number(earlier->id), QString::number(last), source.name());
        return;
    }
}

} // namespace

void takeFiles(const RunContext& context, Load& load) {
    for (size_t entry = 0; entry < load.sources.size(); ++entry) {
        const LoadSource source = load.sources[entry];
        if (!source.isInInbox)
            continue;
        context.job.advance(Text::tr("Taking %1").arg(source.name()), 0, 0);
        const QString key = takenKey(load, entry);
        openSource(source.place)
            ->fetch(source.entry, source.stamp, context.workspace.files().placeFor(key), context.job);
        context.workspace.files().keep(key);
        load.sources[entry].path = context.workspace.files().pathOf(key);
    }
    for (size_t index = 0; index < load.files.size(); ++index) {
        const FilePlan& plan = context.definition.files[index];
        LoadSource& source = load.sources[plan.entry];
        load.files[index].path = source.path;
        if (source.isInInbox && plan.policy().appliesAFileOnce())
            findAppendedLines(context, plan, source);
        if (source.appendedLines > 0)
            context.history.log(
                load.id, Text::tr("%1 has grown since it was loaded, so its rows up to line %2 are not added again.")
                             .arg(source.name(), QString::number(source.appendedLines)));
    }
}

void doubtOldFiles(const RunContext& context, Load& load) {
    const std::vector<Load> applied = context.history.loadsWithStatus(LoadStatus::Applied, load.importName, 1);
    for (size_t entry = 0; !applied.empty() && entry < std::min(load.sources.size(), applied.front().sources.size());
         ++entry) {
        const Load& latest = applied.front();
        LoadSource& source = load.sources[entry];
        if (!source.isInInbox)
            continue;
        if (std::ranges::count(latest.passedOver, source.name(), &LoneFile::name) > 0)
            source.doubt =
                Text::tr("%1 waited for its partner while load %2 applied newer files, so it may turn the table back.")
                    .arg(source.name(), QString::number(latest.id));
        if (source.modified() >= latest.sources[entry].modified() || source.hash == latest.sources[entry].hash)
            continue;
        if (const std::optional<Load> earlier = appliedLoadOf(context, source.hash))
            source.doubt =
                Text::tr(
                    "%1 is the file of load %2 again, and older than that of load %3, so it would turn the table back.")
                    .arg(source.name(), QString::number(earlier->id), QString::number(latest.id));
    }
}

void keepGivenFiles(const RunContext& context, Load& load) {
    FileStore& files = context.workspace.files();
    for (size_t entry = 0; entry < load.sources.size(); ++entry) {
        const LoadSource source = load.sources[entry];
        if (source.isInInbox || isArchived(files.keyOf(source.path)))
            continue;
        const QString key = archivedKey(load, entry);
        const auto kept = attempt([&] {
            copyFile(source.path, files.placeFor(key));
            if (hashOfFile(files.pathOf(key)) != source.hash)
                fail(ErrorKind::Environment, source.path, Text::tr("The file changed while it was being read."));
            files.keep(key);
            load.replacePath(source.path, files.pathOf(key));
        });
        context.history.log(load.id,
                            kept ? Text::tr("Kept a copy of %1 as %2.").arg(source.path, files.pathOf(key))
                                 : Text::tr("No copy of the file could be kept. %1").arg(kept.error().message()));
    }
}

} // namespace studio
