// Deletes or moves a file on its server, once the load of what was fetched from it is applied.
#include "core/definition/operation.h"
#include "core/run/outbox/task.h"
#include "core/source/remote/fetched_files.h"
#include "core/source/remote/remote.h"

namespace studio {
namespace {

class ReleaseTask : public Task {
public:
    explicit ReleaseTask(RemoteFile file) : m_file(std::move(file)) {}
    explicit ReleaseTask(const QJsonObject& details)
        : m_file{details["entry"].toString(), details["version"].toString(), details["name"].toString()} {}

    QJsonObject details() const override {
        return {{"entry", m_file.entry}, {"version", m_file.version}, {"name", m_file.name}};
    }
    QString title(const Load&) const override { return Text::tr("Clear %1 from the server").arg(m_file.name); }
    // So that a server which is down is waited for once.
    QString lane(const Load&) const override { return "server"; }

    // Today's settings count, so that mending them does what is owed.
    QString run(const TaskContext& context) override {
        const QString& name = context.record.importName;
        const Operation operation = readOperation(context.workspace.readImport(name));
        if (!operation.remote || operation.remote->afterLoad() == AfterLoad::Keep)
            return {};
        const RemoteAccess access(context.workspace, *operation.remote, operation.schedule.timeZone, context.job);
        if (!openRemote(access)->release(m_file)) {
            context.log(Text::tr("%1 has changed on the server since it was fetched, so it stays.").arg(m_file.name));
            return {};
        }
        context.job.reach("forget the released file");
        // If it comes again, even with its old time, it is new.
        FetchedFiles fetched = FetchedFiles::read(context.history, name);
        if (fetched.byEntry.value(m_file.entry).version == m_file.version) {
            fetched.byEntry.remove(m_file.entry);
            fetched.save(context.history, name);
        }
        context.log(operation.remote->afterLoad() == AfterLoad::Move
                        ? Text::tr("Moved %1 to %2 on the server.").arg(m_file.name, operation.remote->text("moveTo"))
                        : Text::tr("Deleted %1 on the server.").arg(m_file.name));
        return {};
    }

private:
    RemoteFile m_file;
};

// A message goes only once all its files are applied.
Tasks planReleases(const LoadChange& change) {
    Tasks tasks;
    if (change.load.status != LoadStatus::Applied)
        return tasks;
    const FetchedFiles before = FetchedFiles::read(change.history, change.load.importName);
    FetchedFiles fetched = before;
    for (const LoadSource& source : change.load.sources) {
        // A ready file is not read, and so has no hash.
        const QString start = markOfFetchedFile(source.name(), source.hash);
        const auto isItsMark = [&](const QString& mark) {
            return source.isReadyFile ? mark.startsWith(start) : mark == start;
        };
        for (auto one = fetched.byEntry.begin(); one != fetched.byEntry.end(); ++one) {
            const auto mark = std::ranges::find_if(one->awaited, isItsMark);
            // A message that was numbered anew is known under both entries.
            if ((one->goneSince > 0 && !one->identity.isEmpty()) || mark == one->awaited.end())
                continue;
            one->awaited.erase(mark);
            if (one->awaited.isEmpty())
                tasks.push_back(std::make_unique<ReleaseTask>(RemoteFile{one.key(), one->version, source.name()}));
            break;
        }
    }
    if (fetched != before)
        fetched.save(change.history, change.load.importName);
    return tasks;
}

} // namespace

TaskKind releaseTaskKind() {
    return {.id = "release",
            .failure = Text::tr("The load was applied, but its file is still on the server. %1"),
            .plan = planReleases,
            .read = readTask<ReleaseTask>};
}

} // namespace studio
