#include "core/run/start/found_files.h"

#include "core/base/text.h"
#include "core/history/source_files.h"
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

} // namespace

FoundFiles givenFiles(const Definition& definition, const QStringList& paths) {
    checkFileCount(definition, size_t(paths.size()));
    FoundFiles found;
    for (const QString& path : paths)
        found.sources.push_back(sourceAt(path));
    return found;
}

FoundFiles filesOfLoad(const Definition& definition, const Load& earlier) {
    if (earlier.sources.empty())
        fail(ErrorKind::Input, {}, Text::tr("Load %1 had no file, so there is nothing to run again.").arg(earlier.id));
    checkFileCount(definition, earlier.sources.size());
    FoundFiles found;
    for (const LoadSource& source : earlier.sources) {
        LoadSource& again = found.sources.emplace_back(sourceAt(source.path));
        // A file that still waits at its source is taken now, or the schedule would load it a second time.
        again.isInInbox = source.isInInbox && source.path == source.arrivalPath();
        const auto offered = again.isInInbox ? openSource(source.place)->find(source.entry) : std::nullopt;
        if (offered && offered->stamp() == source.stamp)
            again.stamp = source.stamp;
        else if (!isUnchanged(source))
            fail(ErrorKind::Input, source.path,
                 (QFileInfo::exists(source.path) ? Text::tr("The file has changed since load %1.")
                                                 : Text::tr("The file of load %1 is gone."))
                     .arg(earlier.id));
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
        if (!arrivals.unpaired.empty())
            causes << LoneFile{arrivals.unpaired.front().file.name, arrivals.unpaired.front().partner}.describe();
        if (!arrivals.strays.isEmpty())
            causes << describeStrays(arrivals.strays);
        fail(ErrorKind::Input, wanted.place, causes.join(' '), "pattern");
    }
    FoundFiles found{.strays = arrivals.strays};
    for (const OfferedFile& file : arrivals.files)
        found.sources.push_back({.path = wanted.place + '/' + file.name,
                                 .stamp = file.stamp(),
                                 .isInInbox = true,
                                 .place = wanted.place,
                                 .entry = file.entry});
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
                       .skipsEmptyFiles = isScheduled && operation.schedule.waitsForFiles()};
    for (const FilePlan* file : definition.sources())
        wanted.patterns << file->pattern;
    return wanted;
}

Arrivals lookForFiles(const Workspace& workspace, const WantedFiles& wanted, Inbox& inbox) {
    if (wanted.place.startsWith(workspace.folder() + '/'))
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
