#include "core/run/start/found_files.h"

#include "core/base/name_order.h"
#include "core/base/text.h"
#include "core/history/source_files.h"
#include "core/read/source_file.h"
#include "core/run/outbox/tasks/archive.h"

#include <QDir>

namespace studio {
namespace {

void checkFileCount(const Definition& definition, size_t count) {
    const size_t wanted = definition.sources().size();
    if (count == wanted || count == definition.entries().size())
        return;
    fail(ErrorKind::Usage, {},
         (wanted == definition.entries().size()
              ? Text::tr("Give one file for each entry of \"files\" in %1, which has %2.")
              : Text::tr("Give one file for each entry of \"files\" in %1 that is not \"sameFile\". It has %2."))
             .arg(quoted(definition.name), QString::number(wanted)));
}

LoadSource sourceAt(const QString& path) {
    const QFileInfo file(path);
    return {.path = file.absoluteFilePath(), .stamp = stampOf(file)};
}

// Among namesakes, each seat's folder may know it by another entry.
std::optional<OfferedFile> stillOffered(const LoadSource& source) {
    const std::unique_ptr<Source> place = openSource(source.place);
    if (auto file = place->find(source.entry); file && file->stamp() == source.stamp)
        return file;
    for (const OfferedFile& file : place->list().value_or(std::vector<OfferedFile>())) {
        if (file.name == source.name() && file.stamp() == source.stamp)
            return file;
    }
    return std::nullopt;
}

bool areGivenInParts(const Definition& definition, const QStringList& paths) {
    const std::vector<const FilePlan*> plans = definition.sources();
    if (size_t(paths.size()) <= plans.size() || std::ranges::none_of(plans, &FilePlan::hasParts))
        return false;
    // Mended rows come as one file for each entry.
    return size_t(paths.size()) != definition.entries().size() || kindOfFile({.path = paths.front()}).isWhole;
}

// Among several entries, each file goes by its name, as it would in the folder.
FoundFiles givenParts(const Definition& definition, QStringList paths) {
    const std::vector<const FilePlan*> plans = definition.sources();
    std::ranges::sort(paths, NameOrder(),
                      [](const QString& path) -> QString { return QFileInfo(path).fileName() + '\n' + path; });
    FoundFiles found{.sources = std::vector<LoadSource>(plans.size())};
    for (const QString& path : paths) {
        LoadSource source = sourceAt(path);
        if (std::ranges::count(found.sources, source.path, &LoadSource::path) > 0)
            fail(ErrorKind::Usage, path, Text::tr("The file is given twice."));
        const auto entryThat = [&](bool hasParts) {
            return std::ranges::find_if(plans, [&](const FilePlan* plan) {
                return plan->hasParts == hasParts && (hasParts || found.sources[plan->source].path.isEmpty()) &&
                       (plans.size() == 1 || isTakenBy(plan->pattern, source.name()));
            });
        };
        const auto entry = entryThat(false) != plans.end() ? entryThat(false) : entryThat(true);
        if (entry == plans.end())
            fail(ErrorKind::Usage, path, Text::tr("No entry of \"files\" has a \"pattern\" that takes this file."));
        if (LoadSource& first = found.sources[(*entry)->source]; first.path.isEmpty()) {
            first = source;
        } else {
            source.partOf = int((*entry)->source);
            found.sources.push_back(source);
        }
    }
    for (const FilePlan* plan : plans) {
        if (found.sources[plan->source].path.isEmpty())
            fail(ErrorKind::Usage, {}, Text::tr("No file matches %1.").arg(quoted(plan->pattern)));
    }
    return found;
}

} // namespace

FoundFiles givenFiles(const Definition& definition, const QStringList& paths) {
    if (areGivenInParts(definition, paths))
        return givenParts(definition, paths);
    checkFileCount(definition, size_t(paths.size()));
    FoundFiles found;
    for (const QString& path : paths)
        found.sources.push_back(sourceAt(path));
    return found;
}

FoundFiles filesOfLoad(const Workspace& workspace, const Definition& definition, const Load& earlier) {
    if (earlier.sources.empty())
        fail(ErrorKind::Input, {}, Text::tr("Load %1 had no file, so there is nothing to run again.").arg(earlier.id));
    checkFileCount(definition, earlier.leadCount());
    FoundFiles found;
    for (const LoadSource& recorded : earlier.sources) {
        LoadSource source = recorded;
        source.path = readablePathOf(workspace, earlier, recorded);
        LoadSource& again = found.sources.emplace_back(sourceAt(source.path));
        // A file that still waits at its source is taken now, or the schedule would load it a second time.
        again.isInInbox = source.isInInbox && source.path == source.arrivalPath();
        if (const auto offered = again.isInInbox ? stillOffered(source) : std::nullopt) {
            again.stamp = source.stamp;
            source.entry = offered->entry;
        } else if (source.isReadyFile) {
            // It has nothing to read again.
            found.sources.pop_back();
            continue;
        } else if (!isUnchanged(source)) {
            fail(ErrorKind::Input, source.path,
                 (QFileInfo::exists(source.path) ? Text::tr("The file has changed since load %1.")
                                                 : Text::tr("The file of load %1 is gone."))
                     .arg(earlier.id));
        }
        again.partOf = source.partOf;
        again.isReadyFile = source.isReadyFile;
        again.hash = source.hash;
        again.grewFrom = source.grewFrom;
        // Only an approval settles a doubt.
        if (earlier.status != LoadStatus::Applied)
            again.doubt = source.doubt;
        again.place = source.place;
        again.entry = source.entry;
    }
    return found;
}

FoundFiles arrivedFiles(const WantedFiles& wanted, const Arrivals& arrivals) {
    if (arrivals.state != Arrivals::State::Ready) {
        QStringList causes{(arrivals.state == Arrivals::State::Unreadable
                                ? Text::tr("No file matches %1: the folder is absent or cannot be read.")
                                : Text::tr("No file matches %1."))
                               .arg(quoted(arrivals.subject))};
        if (wanted.areFetched)
            causes << Text::tr("The server has nothing new.");
        if (!arrivals.unpaired.empty())
            causes << LoneFile{arrivals.unpaired.front().file.name, arrivals.unpaired.front().partner}.describe();
        if (!arrivals.strays.isEmpty())
            causes << describeStrays(arrivals.strays);
        fail(ErrorKind::Input, wanted.place, causes.join(' '), "pattern");
    }
    FoundFiles found{.strays = arrivals.strays};
    const auto add = [&](const OfferedFile& file) -> LoadSource& {
        return found.sources.emplace_back(LoadSource{.path = wanted.place + '/' + file.name,
                                                     .stamp = file.stamp(),
                                                     .isInInbox = true,
                                                     .place = wanted.place,
                                                     .entry = file.entry});
    };
    std::ranges::for_each(arrivals.files, add);
    for (size_t first = 0; first < arrivals.furtherParts.size(); ++first) {
        for (const OfferedFile& part : arrivals.furtherParts[first])
            add(part).partOf = int(first);
    }
    for (const OfferedFile& ready : arrivals.readyFiles)
        add(ready).isReadyFile = true;
    for (const UnpairedFile& lone : arrivals.unpaired) {
        if (lone.file.modified <= std::ranges::min(arrivals.files, {}, &OfferedFile::modified).modified)
            found.passedOver.push_back({lone.file.name, lone.partner});
    }
    return found;
}

WantedFiles wantedFilesOf(const Workspace& workspace, const Definition& definition, bool isScheduled) {
    const Operation& operation = definition.operation;
    WantedFiles wanted{.place = placeOfSource(workspace, operation),
                       .settleSeconds = operation.settleSeconds,
                       .skipsEmptyFiles = isScheduled && operation.schedule.waitsForFiles(),
                       .readyFile = operation.readyFile,
                       .areFetched = operation.remote.has_value()};
    for (const FilePlan* file : definition.sources()) {
        if (file->hasParts)
            wanted.inParts << wanted.patterns.size();
        wanted.patterns << file->pattern;
    }
    return wanted;
}

Arrivals lookForFiles(const Workspace& workspace, const WantedFiles& wanted, Inbox& inbox) {
    if (workspace.holds(workspace.folderToUse(wanted.place)))
        QDir().mkpath(wanted.place);
    return inbox.look(wanted);
}

KnownFiles knownFilesOf(History& history, const Definition& definition) {
    // Names that carry the minute of their export may agree once by chance.
    constexpr qint64 loadsThatShowAHabit = 3;
    KnownFiles known{.loaded = filesAwaitingArchive(history, definition.name)};
    if (definition.sources().size() < 2)
        return known;
    for (const Load& load : history.loadsWithStatus(LoadStatus::Applied, definition.name, loadsThatShowAHabit)) {
        QStringList& names = known.earlierNames.emplace_back();
        for (const LoadSource& source : load.sources)
            names << source.name();
    }
    return known;
}

QString describeStrays(const QStringList& names) {
    return names.size() == 1
               ? Text::tr("%1 stays in the import's folder, because it matches no file pattern.").arg(names.front())
               : Text::tr("%1 and %2 more stay in the import's folder, because they match no file pattern.")
                     .arg(names.front(), grouped(names.size() - 1));
}

} // namespace studio
