#include "core/run/commit/transact.h"

#include "core/run/commit/commit.h"
#include "core/run/commit/fence.h"

#include <QElapsedTimer>

namespace studio {
namespace {

// In one order, so that two imports cannot each hold what the other needs.
std::vector<Lock> lockTables(const RunContext& context) {
    QStringList tables;
    for (const TableShape& shape : context.writtenTables())
        tables << shape.table.toLower();
    tables.sort();
    tables.removeDuplicates();
    std::vector<Lock> locks;
    for (const QString& table : tables)
        locks.push_back(context.workspace.locks().take(context.connection.identity() + " table " + table, context.job,
                                                       Text::tr("Waiting for another load into %1").arg(table)));
    return locks;
}

} // namespace

Result<void> transact(const RunContext& context, Load& load, const std::function<void(Stager&)>& work) {
    QElapsedTimer timer;
    timer.start();
    std::vector<Lock> locks;
    Result<void> done = attempt([&] {
        locks = lockTables(context);
        const auto stager = context.connection.open(context.job);
        context.connection.keepAtThisSeat();
        context.connection.requireSeat();
        claimTarget(context.workspace, context.history, *stager, load);
        stager->reserveTables(context.writtenTables());
        work(*stager);
    });
    if (load.status == LoadStatus::Running || load.milliseconds == 0)
        load.milliseconds = timer.elapsed();
    if (!load.pending)
        return done;

    const Result<bool> isCommitted = done ? true : attempt([&] {
        return wasCommitted(context.workspace, context.history, load, context.job.withoutCancel());
    });
    if (!isCommitted)
        return tl::unexpected(Error{.kind = ErrorKind::Environment,
                                    .cause = Text::tr("%1 It is not known yet whether the commit arrived; history will "
                                                      "say once the database answers.")
                                                 .arg(done.error().message())});
    if (!*isCommitted) {
        load.pending.reset();
        return done;
    }
    if (const auto finished = attempt([&] { finishCommit(context.workspace, context.history, load, context.job); });
        !finished)
        load.noteError({.kind = ErrorKind::Environment,
                        .cause = Text::tr("The commit is complete, but history is not; the next start finishes it. %1")
                                     .arg(finished.error().message())});
    return {};
}

void refuseReplaceWithoutDeletes(const Definition& definition) {
    if (std::ranges::any_of(definition.files, [](const FilePlan& file) { return !file.policy().canLeaveOutDeletes(); }))
        fail(ErrorKind::Usage, {}, Text::tr("Mode replace cannot leave out its deletes: every row would be doubled."));
}

} // namespace studio
