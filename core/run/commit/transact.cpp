#include "core/run/commit/transact.h"

#include "core/base/files.h"
#include "core/run/commit/commit.h"

#include <QElapsedTimer>

namespace studio {
namespace {

// In one order, so that two imports cannot each hold what the other needs.
std::vector<FileLock> lockTables(const RunContext& context) {
    QStringList tables;
    for (const FilePlan& file : context.definition.files)
        tables << file.table.toLower();
    tables.sort();
    tables.removeDuplicates();
    std::vector<FileLock> locks;
    for (const QString& table : tables)
        locks.push_back(FileLock::take(context.workspace.lockFile(context.connection.identity() + " table " + table),
                                       context.job, Text::tr("Waiting for another load into %1").arg(table)));
    return locks;
}

} // namespace

Result<void> transact(const RunContext& context, Load& load, const std::function<void(Stager&)>& work) {
    QElapsedTimer timer;
    timer.start();
    std::vector<FileLock> locks;
    Result<void> done = attempt([&] {
        locks = lockTables(context);
        const auto stager = context.connection.open(context.job);
        stager->reserveTables(context.shapes());
        work(*stager);
    });
    if (load.status == LoadStatus::Running || load.milliseconds == 0)
        load.milliseconds = timer.elapsed();
    if (load.pending.isEmpty())
        return done;

    const Result<bool> isCommitted =
        done ? true : attempt([&] { return wasCommitted(context.workspace, context.history, load, context.job); });
    if (!isCommitted)
        return tl::unexpected(Error{.kind = ErrorKind::Environment,
                                    .cause = Text::tr("%1 It is not known yet whether the commit arrived; history will "
                                                      "say once the database answers.")
                                                 .arg(done.error().message())});
    if (!*isCommitted) {
        load.pending = {};
        return done;
    }
    if (const auto finished = attempt([&] { finishCommit(context.workspace, context.history, load, context.job); });
        !finished)
        load.noteError({.kind = ErrorKind::Environment,
                        .cause = Text::tr("The commit is complete, but history is not; the next start finishes it. %1")
                                     .arg(finished.error().message())});
    return {};
}

void recordWithReason(const RunContext& context, Load& load) {
    recordOutcome(context.workspace, context.history, load);
    if (!load.reason.isEmpty())
        context.history.log(load.id, load.reason);
}

void refuseReplaceWithoutDeletes(const Definition& definition) {
    if (std::ranges::count(definition.files, Mode::Replace, &FilePlan::mode) > 0)
        fail(ErrorKind::Usage, {}, Text::tr("Mode replace cannot leave out its deletes: every row would be doubled."));
}

} // namespace studio
