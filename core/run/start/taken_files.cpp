#include "core/run/start/taken_files.h"

#include "core/history/load_folder.h"
#include "core/history/source_files.h"
#include "core/run/start/grown_files.h"
#include "core/source/source.h"

namespace studio {
namespace {

std::optional<Load> appliedLoadOf(const RunContext& context, const QString& hash) {
    const std::vector<Load> found = context.history.select(
        {.importName = context.definition.name, .statuses = {LoadStatus::Applied}, .sourceHash = hash, .limit = 1});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

// Those that were not picked up, and are not in the archive already.
std::vector<size_t> givenEntriesOf(const FileStore& files, const Load& load) {
    std::vector<size_t> entries;
    for (size_t entry = 0; entry < load.sources.size(); ++entry) {
        if (const LoadSource& source = load.sources[entry]; !source.isInInbox && !isArchived(files.keyOf(source.path)))
            entries.push_back(entry);
    }
    return entries;
}

QString describeFailedCopy(const Error& error) {
    return Text::tr("No copy of the file could be kept. %1").arg(error.message());
}

} // namespace

void takeFiles(const RunContext& context, Load& load) {
    for (size_t entry = 0; entry < load.sources.size(); ++entry) {
        const LoadSource source = load.sources[entry];
        if (!source.isInInbox)
            continue;
        context.job.advance(Text::tr("Taking %1").arg(source.name()), 0, 0);
        const QString key = takenKey(load, entry);
        openSource(context.workspace.folderToUse(source.place))
            ->fetch(source.entry, source.stamp, context.workspace.files().placeFor(key), context.job);
        context.workspace.files().keep(key);
        load.sources[entry].path = context.workspace.files().pathOf(key);
    }
    for (size_t index = 0; index < load.files.size(); ++index) {
        const FilePlan& plan = context.definition.files[index];
        LoadFile& file = load.files[index];
        const std::vector<LoadSource*> parts = load.partsOf(plan);
        file.path = parts.front()->path;
        if (parts.size() > 1 && !plan.preProcessors.empty())
            fail(ErrorKind::Definition, plan.place, Text::tr("A file in parts cannot have pre-processors."), "parts");
        for (LoadSource* part : parts) {
            followGrowth(context, plan, *part);
            if (parts.size() == 1)
                continue;
            context.job.advance(Text::tr("Taking %1").arg(part->name()), 0, 0);
            part->hash = hashOfFile(part->path, context.job);
            file.parts.push_back({part->path, part->hash});
        }
    }
}

void doubtOldFiles(const RunContext& context, Load& load) {
    const std::vector<Load> applied = context.history.loadsWithStatus(LoadStatus::Applied, load.importName, 1);
    for (size_t entry = 0; !applied.empty() && entry < std::min(load.leadCount(), applied.front().leadCount());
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
    for (const size_t entry : givenEntriesOf(files, load)) {
        const LoadSource source = load.sources[entry];
        // It may have been given for an earlier entry too.
        if (isArchived(files.keyOf(source.path)))
            continue;
        const QString key = archivedKey(load, entry);
        const auto kept = attempt([&] {
            copyFile(source.path, files.placeFor(key));
            if (hashOfFile(files.pathOf(key)) != source.hash)
                fail(ErrorKind::Environment, source.path, Text::tr("The file changed while it was being read."));
            files.keep(key);
            load.replacePath(source.path, files.pathOf(key));
        });
        context.history.log(load.id, kept ? Text::tr("Kept a copy of %1 as %2.").arg(source.path, files.pathOf(key))
                                          : describeFailedCopy(kept.error()));
    }
}

void keepGivenFilesForTeam(const Workspace& workspace, History& history, const Load& load) {
    // Sending a large file would take longer than its load, and one that was applied is seldom run again.
    constexpr qint64 mostMegabytesOnceApplied = 32;
    // Every viewer could read a file that was only tried.
    if (!workspace.team() || load.isDryRun)
        return;
    FileStore& files = workspace.files();
    const auto log = [&](const QString& text) { attempt([&] { history.log(load.id, text); }); };
    for (const size_t entry : givenEntriesOf(files, load)) {
        const LoadSource& source = load.sources[entry];
        const QString key = files.keyOf(source.path);
        const QFileInfo file(source.path);
        if (!file.isFile() || stampOf(file) != source.stamp)
            continue;
        const auto kept = attempt([&] {
            if (!key.isEmpty())
                files.copy(key, givenKey(load, entry));
            else if (file.size() <= mostMegabytesOnceApplied << 20 || load.isWaiting() ||
                     load.status == LoadStatus::Failed)
                files.keepFrom(source.path, givenKey(load, entry));
            else
                log(Text::tr("%1 is larger than %2 MB, so the store keeps no copy. Only a seat that sees the file can "
                             "run this load again.")
                        .arg(source.name(), QString::number(mostMegabytesOnceApplied)));
        });
        if (!kept)
            log(describeFailedCopy(kept.error()));
    }
}

} // namespace studio
