#include "core/schedule/import_runner.h"

#include "core/run/outbox/outbox.h"
#include "core/run/outbox/tasks/message.h"
#include "core/run/outbox/tasks/problem_program.h"
#include "core/run/start/found_files.h"
#include "core/run/start/pickup.h"

namespace studio {
namespace {

constexpr qint64 headStartMilliseconds = 1500;
// An editor may leave a definition empty for a moment while it saves it.
constexpr qint64 editingMilliseconds = 2000;

} // namespace

void ImportRunner::tick(History& history, qsizetype number, bool runsJobs, bool hasDueTasks) {
    reread(history);
    if (!m_import->definition &&
        std::abs(m_import->edited.msecsTo(QDateTime::currentDateTimeUtc())) < editingMilliseconds)
        return;
    if (runsJobs && !m_timetable)
        m_timetable.emplace(m_context.workspace, m_name);
    else if (runsJobs)
        m_timetable->catchUp();
    watchLateness(history);
    if (!runsJobs || m_isBusy)
        return;
    takeOutcome(history);
    if (std::exchange(m_polledStamp, m_stamp) != m_stamp)
        m_poll = {};
    if (!m_import->hasLostSchedule)
        m_timetable->update(*m_import, history, m_context.job.now());

    const Operation& operation = m_import->operation;
    const bool isDue =
        m_timetable->owesARun() || operation.schedule.type == ScheduleType::OnArrival || m_import->hasLostSchedule;
    const bool picksUp = isDue && !operation.isPaused && !isPausing(history);
    if (!picksUp && !hasDueTasks)
        return;
    const Share share = m_context.presence.shareOf(*m_import, number, history, m_timetable->due(), m_context.job.now());
    if (!share.mayRun)
        return;
    // Another runner may have finished the last run, so that this one never saw it drained.
    if (std::exchange(m_answered, m_timetable->due()) != m_timetable->due() && share.latestLoad)
        m_poll = {};
    const bool needsFiles = picksUp && !operation.schedule.waitsForFiles() && share.trustsAnEmptyFolder &&
                            !share.hasFilesElsewhere && m_timetable->isUnanswered(history.latestLoad(m_name));
    m_context.isRunCancelled(m_name, true);
    startWork([this, scheduled = m_import, picksUp, needsFiles, hasDueTasks, share] {
        if (hasDueTasks)
            attempt([this] { runOwedTasks(m_context.workspace, m_name, m_context.job); });
        return picksUp ? attempt([&] { return pickUp(*scheduled, needsFiles, share); }).value_or(Outcome::Failed)
                       : Outcome::None;
    });
}

void ImportRunner::startWork(std::function<Outcome()> work) {
    m_isBusy = true;
    m_context.pool.start([this, work = std::move(work), &wake = m_context.wake] {
        const Outcome outcome = m_outcome = work();
        m_isBusy = false;
        if (outcome == Outcome::Loaded)
            wake.release();
    });
}

std::optional<double> ImportRunner::keepDays() const {
    return m_import && m_import->definition ? std::optional(m_import->operation.keepDays) : std::nullopt;
}

void ImportRunner::reread(History& history) {
    const QString stamp =
        m_context.workspace.definitions().version({DocumentKind::Import, m_name}).value_or(DocumentVersion()).stamp;
    // What makes it invalid may lie in another file.
    if (m_import && m_import->definition && stamp == m_stamp)
        return;
    m_import = std::make_shared<ScheduledImport>(ScheduledImport::read(m_context.workspace, history, m_name));
    m_stamp = stamp;
}

void ImportRunner::watchLateness(History& history) {
    const bool isLate = m_import->isLate(history, m_context.job.now());
    if (!std::exchange(m_wasLate, isLate) && isLate)
        m_context.events.turnedLate(m_name);
    if (!isLate || !m_timetable)
        return;
    oweLateMessage(m_context.workspace, history, m_name, *m_import->operation.lateAfterHours);
    m_timetable->tellLateness(history.lastApplied(m_name).load, [&] {
        history.inOneStep(
            [&] { oweLateNotice(m_context.workspace, history, m_name, *m_import->operation.lateAfterHours); });
    });
}

void ImportRunner::takeOutcome(History& history) {
    const Outcome outcome = std::exchange(m_outcome, Outcome::None);
    if (outcome == Outcome::Loaded || outcome == Outcome::Drained)
        m_failures = 0;
    // Each run of a schedule asks the server anew.
    if (outcome == Outcome::Drained && m_timetable->owesARun())
        m_poll = {};
    if (outcome == Outcome::Drained)
        m_timetable->finishRun(m_answered);
    if (outcome != Outcome::Failed && outcome != Outcome::Cancelled)
        return;
    const qint64 pause = secondsUntilNextTry(++m_failures);
    m_retryAt =
        m_context.job.now().addSecs(std::max(pause, outcome == Outcome::Cancelled ? pauseAfterCancelSeconds : 0));
    m_failedIn = situation(history);
}

bool ImportRunner::isPausing(History& history) {
    if (m_failures > 0 && situation(history) != m_failedIn)
        m_failures = 0;
    return m_failures > 0 && m_context.job.now() < m_retryAt;
}

// It changes when somebody edits the definition, decides on a held load or runs the import with success.
QString ImportRunner::situation(History& history) const {
    return QString("%1 %2 %3")
        .arg(m_stamp)
        .arg(history.lastApplied(m_name).load)
        .arg(history.waitingLoads(m_name).size());
}

void ImportRunner::tellOfLeftFiles(const Arrivals& arrivals) {
    const QString why = arrivals.strays.isEmpty() ? QString() : describeStrays(arrivals.strays);
    if (std::exchange(m_leftFiles, why) != why && !why.isEmpty())
        m_context.events.leftAFile(m_name, why);
}

bool ImportRunner::givesOthersAChance(const Share& share) {
    if (!m_sinceReady.isValid())
        m_sinceReady.start();
    return !share.isFirstChoice && !m_sinceReady.hasExpired(headStartMilliseconds);
}

Job ImportRunner::jobOfRun() const {
    Job job = m_context.job;
    job.isCancelled = [this] { return m_context.job.isCancelled() || m_context.isRunCancelled(m_name, false); };
    return job;
}

// Returns why it failed.
std::optional<Error> ImportRunner::fetch(const RemoteSettings& remote) {
    bool hasTold = false;
    Job job = jobOfRun();
    job.report = [&](const Progress& progress) {
        hasTold = true;
        m_context.events.fetching(m_name, progress);
    };
    const Result<FetchOutcome> fetched = attempt([&] { return fetchFiles(m_context.workspace, m_name, job); });
    if (hasTold)
        m_context.events.fetching(m_name, std::nullopt);
    if (!fetched)
        return fetched.error();
    m_poll.note(*fetched, remote, job.now());
    return std::nullopt;
}

// Most turns find nothing, and need no lock and no database to know it.
ImportRunner::Look ImportRunner::lookAhead(const ScheduledImport& scheduled, bool needsFiles, const Share& share) {
    Look look{.needsFiles = needsFiles};
    if (!scheduled.definition || share.hasFilesElsewhere)
        return look;
    const WantedFiles wanted = wantedFilesOf(m_context.workspace, *scheduled.definition, true);
    Arrivals arrivals = lookForFiles(m_context.workspace, wanted, m_inbox);
    // What waits in the folder goes first.
    if (scheduled.operation.remote && !arrivals.hasFiles() && m_poll.isDue(m_context.job.now())) {
        if (givesOthersAChance(share))
            return {.outcome = Outcome::Settling};
        look.fetchFailure = fetch(*scheduled.operation.remote);
        if (look.fetchFailure && look.fetchFailure->kind == ErrorKind::Cancelled)
            return {.outcome = Outcome::Cancelled};
        arrivals = lookForFiles(m_context.workspace, wanted, m_inbox);
    }
    tellOfLeftFiles(arrivals);
    look.needsFiles = needsFiles && !m_poll.isSettling();
    if (arrivals.callsForALoad(look.needsFiles || look.fetchFailure))
        return look;
    m_sinceReady.invalidate();
    const bool mayGetMore = arrivals.hasFiles() || m_poll.isSettling() || !share.trustsAnEmptyFolder;
    return {.outcome = mayGetMore ? Outcome::Settling : Outcome::Drained};
}

ImportRunner::Outcome ImportRunner::pickUp(const ScheduledImport& scheduled, bool needsFiles, const Share& share) {
    const Look look = lookAhead(scheduled, needsFiles, share);
    if (look.outcome)
        return *look.outcome;
    if (givesOthersAChance(share))
        return Outcome::Settling;

    const RunnerEvents& events = m_context.events;
    bool hasBegun = false;
    const auto begin = [&] {
        if (!std::exchange(hasBegun, true))
            events.started(m_name);
    };
    Job job = jobOfRun();
    job.report = [&](const Progress& progress) {
        if (hasBegun)
            events.progressed(m_name, progress);
    };
    const auto load = attempt([&] {
        return runPickup(m_context.workspace,
                         {m_name, m_inbox, look.needsFiles, begin, look.fetchFailure, share.latestLoad}, job);
    });
    if (load && !*load)
        return Outcome::Settling;
    const bool isCancelled = job.isCancelled();
    // An invalid definition has been told of already.
    if (hasBegun || (!isCancelled && load.error().kind == ErrorKind::Environment)) {
        begin();
        events.finished(m_name, load ? Result<Load>(**load) : tl::unexpected(load.error()));
    }
    // A load without a definition records that the definition is invalid.
    if (load && !(*load)->deservesRetry() && !(*load)->definitionHash.isEmpty())
        return Outcome::Loaded;
    return isCancelled ? Outcome::Cancelled : Outcome::Failed;
}

} // namespace studio
