#include "core/run/outbox/tasks/archive.h"

#include "core/history/load_folder.h"
#include "core/history/source_files.h"
#include "core/run/outbox/task.h"
#include "core/source/remote/kept_arrivals.h"
#include "core/source/source.h"

#include <QUrl>

namespace studio {
namespace {

const QString archiveKindId = QStringLiteral("archive");

// A line for each: its hash, a space and its name.
const QString unfinishedFilesNote = QStringLiteral("unfinished files");

QStringList unfinishedFiles(History& history, const QString& importName) {
    return history.store().note(importName, unfinishedFilesNote).split('\n', Qt::SkipEmptyParts);
}

// The folder may have been moved, with the file in it.
std::unique_ptr<Source> sourceToday(const TaskContext& context, const LoadSource& source) {
    const auto today = attempt([&] {
        return placeOfSource(context.workspace, readOperation(context.workspace.readImport(context.record.importName)));
    });
    const bool hasMoved = today && *today != source.place && !openSource(source.place)->list();
    return openSource(context.workspace.folderToUse(hasMoved ? *today : source.place));
}

class ArchiveTask : public Task {
public:
    ArchiveTask(size_t entry, bool wasKept) : m_entry(entry), m_wasKept(wasKept) {}
    explicit ArchiveTask(const QJsonObject& details)
        : m_entry(size_t(details["entry"].toInt())), m_wasKept(details["wasKept"].toBool()) {}

    QJsonObject details() const override {
        QJsonObject json{{"entry", int(m_entry)}};
        if (m_wasKept)
            json["wasKept"] = true;
        return json;
    }
    QString title(const Load& load) const override { return Text::tr("Archive %1").arg(sourceOf(load).name()); }
    const LoadSource& sourceOf(const Load& load) const { return load.sources.at(m_entry); }

    QString run(const TaskContext& context) override {
        const Load load = context.load();
        const LoadSource& source = sourceOf(load);
        if (!source.isInInbox)
            return {};
        const QString archived = archive(context, load);
        tidyLoadFolder(context.workspace, context.load());
        QString whyNotHere = context.whyItWaitsForItsSeat(source.arrivalPath());
        // Each seat drops its copy of a kept arrival by itself.
        if (!whyNotHere.isEmpty() && !m_wasKept)
            return whyNotHere;
        const Acknowledged outcome =
            whyNotHere.isEmpty() ? acknowledge(context, source, archived) : Acknowledged::Removed;
        if (outcome == Acknowledged::NotYet)
            return Text::tr("%1 stays in its folder while another program has it open for writing.").arg(source.name());
        // Else the same file, put back by hand, would pass for a stale copy.
        if (m_wasKept)
            attempt([&] {
                KeptArrivals(context.workspace, context.history, load.importName).dropTakenCopies(context.job);
            });
        context.job.reach("return from archiving");
        context.history.inOneStep([&] {
            noteVersion(context, source, outcome);
            context.history.amend(load.id, [this](Load& stored) { stored.sources[m_entry].isInInbox = false; });
        });
        return {};
    }

private:
    static Acknowledged acknowledge(const TaskContext& context, const LoadSource& source, const QString& archived) {
        // Without its bytes, nothing says that the file at the source is the one that was loaded.
        if (archived.isEmpty())
            return Acknowledged::Rewritten;
        const QString token = context.history.workspaceId().left(8) + '-' + QString::number(context.record.id);
        return sourceToday(context, source)
            ->acknowledge({source.entry, source.stamp, context.workspace.files().readable(archived), token},
                          context.job);
    }

    // Returns the path in the archive.
    QString archive(const TaskContext& context, const Load& load) const {
        FileStore& files = context.workspace.files();
        const LoadSource& source = sourceOf(load);
        const QString key = archivedKey(load, m_entry);
        if (source.path == files.pathOf(key))
            return source.path;
        context.job.reach("archive the file");
        const QString taken = takenKey(load, m_entry);
        // Version 0.1 made no copy.
        if (source.path == source.arrivalPath() && !files.has(key) && isUnchanged(source))
            openSource(source.place)->fetch(source.entry, source.stamp, files.placeFor(taken), context.job);
        files.copy(taken, key);
        if (!files.has(key))
            return {};
        context.job.reach("note where the file is");
        context.history.inOneStep([&] {
            // A rerun shares its file with the load that took it.
            for (const Load& user : source.path == source.arrivalPath()
                                        ? std::vector{load}
                                        : context.history.select({.sourcePath = source.path}))
                context.history.amend(user.id,
                                      [&](Load& stored) { stored.replacePath(source.path, files.pathOf(key)); });
            context.log(Text::tr("Archived the file as %1.").arg(files.pathOf(key)));
        });
        return files.pathOf(key);
    }

    static void noteVersion(const TaskContext& context, const LoadSource& source, Acknowledged outcome) {
        constexpr qsizetype filesKept = 50;
        const QString name = QString::fromLatin1(QUrl::toPercentEncoding(source.name()));
        QStringList files = unfinishedFiles(context.history, context.record.importName);
        // One that goes while its writer has it open was most likely renamed, as logs are.
        if (outcome == Acknowledged::Rewritten || (outcome == Acknowledged::Gone && !context.record.obstacle.isEmpty()))
            files.prepend(source.hash + ' ' + name);
        else
            files.removeIf([&](const QString& file) {
                return file.section(' ', 1) == name || source.grewFrom.contains(file.section(' ', 0, 0));
            });
        context.history.store().setNote(context.record.importName, unfinishedFilesNote,
                                        files.mid(0, filesKept).join('\n'));
        if (outcome == Acknowledged::Rewritten)
            context.log(Text::tr("%1 has changed since it was read, so it stays in its folder for the next load.")
                            .arg(source.name()));
    }

    size_t m_entry;
    bool m_wasKept;
};

std::vector<LoadSource> sourcesAwaitingArchive(History& history, const QString& importName) {
    std::vector<LoadSource> sources;
    for (const OwedTask& task : history.store().tasks(importName)) {
        if (task.kind == archiveKindId)
            sources.push_back(ArchiveTask(task.details).sourceOf(history.load(task.load)));
    }
    std::erase_if(sources, [](const LoadSource& source) { return !source.isInInbox; });
    return sources;
}

Tasks planArchiving(const LoadChange& change) {
    Tasks tasks;
    const Load& load = change.load;
    if (change.before != LoadStatus::Running || load.deservesRetry() ||
        std::ranges::none_of(load.sources, &LoadSource::isInInbox))
        return tasks;
    const QList<size_t> kept = KeptArrivals(change.workspace, change.history, load.importName).noteTaken(load);
    for (size_t entry = 0; entry < load.sources.size(); ++entry) {
        if (load.sources[entry].isInInbox)
            tasks.push_back(std::make_unique<ArchiveTask>(entry, kept.contains(entry)));
    }
    return tasks;
}

} // namespace

QList<std::pair<QString, QString>> filesAwaitingArchive(History& history, const QString& importName) {
    QList<std::pair<QString, QString>> files;
    for (const LoadSource& source : sourcesAwaitingArchive(history, importName))
        files.emplace_back(source.name(), source.stamp);
    return files;
}

QStringList filesThatMayHaveGrown(History& history, const QString& importName) {
    QStringList hashes;
    for (const LoadSource& source : sourcesAwaitingArchive(history, importName))
        hashes << source.hash;
    for (const QString& file : unfinishedFiles(history, importName))
        hashes << file.section(' ', 0, 0);
    hashes.removeAll(QString());
    hashes.removeDuplicates();
    return hashes;
}

TaskKind archiveTaskKind() {
    // Given up, its file would be loaded a second time.
    return {.id = archiveKindId,
            .canBeGivenUp = false,
            .failure = Text::tr("The load was applied, but a file could not be moved. %1"),
            .plan = planArchiving,
            .read = readTask<ArchiveTask>};
}

} // namespace studio
