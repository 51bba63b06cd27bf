#include "core/schedule/import_runner.h"

#include "core/history/source_files.h"
#include "core/run/outbox/problem_notice.h"
#include "core/run/start/pickup.h"

namespace studio {
namespace {

constexpr qint64 firstPauseSeconds = 5;
constexpr qint64 longestPauseSeconds = 3600;
// Whoever cancels a run does not want to see it start again at once.
constexpr qint64 pauseAfterCancelSeconds = 300;
// An editor may leave a definition empty for a moment while it saves it.
constexpr qint64 editingMilliseconds = 2000;

QJsonObject lateNotice(History& history, const ScheduledImport& scheduled, qint64 latest) {
    QJsonObject json = latest > 0 ? history.load(latest).toJson() : QJsonObject{{"import", scheduled.name}};
    json["status"] = "late";
    json["reason"] = Text::tr("No load has been applied for %L1 hours.").arg(*scheduled.operation.lateAfterHours);
    return json;
}

} // namespace

void ImportRunner::tick(History& history, bool runsJobs) {
    reread(history);
    if (!m_import->definition &&
        std::abs(m_import->edited.msecsTo(QDateTime::currentDateTimeUtc())) < editingMilliseconds)
        return;
    if (runsJobs && !m_timetable)
        m_timetable.emplace(m_context.workspace, m_name);
    watchLateness(history);
    if (!runsJobs || m_isBusy)
        return;
    takeOutcome(history);
    if (!m_import->hasLostSchedule)
        m_timetable->update(*m_import, history, m_context.job.now());

    const Operation& operation = m_import->operation;
    const bool isDue =
        m_timetable->owesARun() || operation.schedule.type == ScheduleType::OnArrival || m_import->hasLostSchedule;
    if (!isDue || operation.isPaused || isPausing(history))
        return;
    const bool needsFiles =
        !operation.schedule.waitsForFiles() && m_timetable->isUnanswered(history.latestLoad(m_name));
    m_context.isRunCancelled(m_name, true);
    m_isBusy = true;
    m_context.pool.start([this, scheduled = m_import, needsFiles, &wake = m_context.wake] {
        const Outcome outcome = m_outcome = takeTurn(*scheduled, needsFiles);
        m_isBusy = false;
        if (outcome == Outcome::Loaded)
            wake.release();
    });
}

std::optional<double> ImportRunner::keepDays() const {
    return m_import && m_import->definition ? std::optional(m_import->operation.keepDays) : std::nullopt;
}

void ImportRunner::reread(History& history) {
    const QString stamp = stampOf(QFileInfo(m_context.workspace.path("imports/" + m_name + ".json")));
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
    if (!isLate || !m_timetable || !m_timetable->noteLateness(history.lastApplied(m_name).load))
        return;
    m_context.pool.start([&context = m_context, scheduled = m_import] {
        attempt([&] {
            History own(context.workspace, context.job);
            const qint64 latest = own.latestLoad(scheduled->name);
            announceProblem(context.workspace, own, scheduled->operation.onProblem, lateNotice(own, *scheduled, latest),
                            latest, context.job);
        });
    });
}

void ImportRunner::takeOutcome(History& history) {
    const Outcome outcome = std::exchange(m_outcome, Outcome::None);
    if (outcome == Outcome::Loaded || outcome == Outcome::Drained)
        m_failures = 0;
    if (outcome == Outcome::Drained)
        m_timetable->finishRun();
    if (outcome != Outcome::Failed && outcome != Outcome::Cancelled)
        return;
    const qint64 pause = std::min(longestPauseSeconds, firstPauseSeconds << std::min(m_failures++, 16));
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

ImportRunner::Outcome ImportRunner::takeTurn(const ScheduledImport& scheduled, bool needsFiles) {
    // Most turns find nothing, and need no lock and no database to know it.
    if (scheduled.definition) {
        const Arrivals::State state = lookForFiles(m_context.workspace, *scheduled.definition, m_inbox, true).state;
        if (state == Arrivals::State::Settling)
            return Outcome::Settling;
        if (state == Arrivals::State::Missing && !needsFiles)
            return Outcome::Drained;
    }

    const RunnerEvents& events = m_context.events;
    bool hasBegun = false;
    const auto begin = [&] {
        if (!std::exchange(hasBegun, true))
            events.started(m_name);
    };
    Job job = m_context.job;
    job.isCancelled = [this] { return m_context.job.isCancelled() || m_context.isRunCancelled(m_name, false); };
    job.report = [&](const Progress& progress) {
        if (hasBegun)
            events.progressed(m_name, progress);
    };
    const auto load = attempt([&] {
        return runPickup(m_context.workspace, {m_name, m_inbox, needsFiles, scheduled.operation.onProblem, begin}, job);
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
