#include "core/run/start/taken_files.h"

#include "core/history/load_folder.h"
#include "core/history/source_files.h"
#include "core/run/outbox/tasks/archive.h"
#include "core/run/start/grown_files.h"
#include "core/source/source.h"

namespace studio {
namespace {

std::optional<Load> appliedLoadOf(const RunContext& context, const QString& hash) {
    const std::vector<Load> found = context.history.select(
        {.importName = context.definition.name, .statuses = {LoadStatus::Applied}, .sourceHash = hash, .limit = 1});
    return found.empty() ? std::nullopt : std::optional(found.front());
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
