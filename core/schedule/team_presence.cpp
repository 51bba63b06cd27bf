// A runner among a team's. Any of them can run any import, and the import's lease sees to it that only one does.
#include "core/run/permissions.h"
#include "core/schedule/presence.h"
#include "core/source/remote/kept_arrivals.h"
#include "core/source/source.h"
#include "core/store/team/roster.h"
#include "core/store/team/team_store.h"
#include "core/target/connection.h"

#include <QFileInfo>

namespace studio {
namespace {

constexpr int millisecondsBetweenRollCalls = 1000;
constexpr int millisecondsThatAnObstacleCounts = 2000;
constexpr qint64 secondsForOthersToFindFiles = 5;
constexpr qint64 secondsLeftToAFailedRunner = 30;

// That a seat allows a secret does not mean that it has it. Empty if none is lacking.
QString lackingVariableAmong(const Permissions& permissions) {
    for (const Permission& wanted : permissions) {
        const auto standsIn = [&](const Permission& other) {
            return other.kind == Permission::Kind::KeychainEntry && other.host == wanted.host;
        };
        if (wanted.kind == Permission::Kind::Variable && !qEnvironmentVariableIsSet(qUtf8Printable(wanted.name)) &&
            std::ranges::none_of(permissions, standsIn))
            return wanted.name;
    }
    return {};
}

class TeamPresence : public RunnerPresence {
public:
    TeamPresence(Workspace workspace, bool isService) : m_workspace(std::move(workspace)), m_isService(isService) {}

    ~TeamPresence() override {
        attempt([this] { m_workspace.team()->leases().setDuty({}); });
    }
    Q_DISABLE_COPY_MOVE(TeamPresence)

    bool renew(const QDateTime& now) override {
        if (!m_nextRollCall.hasExpired())
            return m_mayRun;
        const bool mayRun = m_workspace.seat().role() >= Role::Operator;
        if (mayRun && !m_mayRun)
            m_workspace.team()->leases().setDuty(m_isService ? serviceDuty : windowDuty);
        m_mayRun = mayRun;
        m_runners = rosterOf(*m_workspace.team());
        std::erase_if(m_runners, [](const TeamRunner& runner) { return !runner.isAlive; });
        if (m_mayRun)
            noteAlive(m_workspace, now);
        m_nextRollCall.setRemainingTime(millisecondsBetweenRollCalls);
        return m_mayRun;
    }

    Share shareOf(const ScheduledImport& scheduled, qsizetype number, History& history, const QDateTime& due,
                  const QDateTime& now) override {
        if (!seesSourceOf(m_workspace, scheduled.operation))
            return {.mayRun = false};
        Obstacle& obstacle = m_obstacles[scheduled.name];
        if (obstacle.until.hasExpired())
            obstacle = {attempt([&] { return hasMeansFor(scheduled); }),
                        QDeadlineTimer(millisecondsThatAnObstacleCounts)};
        if (!valueOrFail(obstacle.hasMeans))
            return {.mayRun = false};

        const std::vector<Load> loads = history.select({.importName = scheduled.name, .isReal = true, .limit = 1});
        const Load latest = loads.empty() ? Load() : loads.front();
        const std::vector<TeamRunner> rivals = runnersFor(scheduled.operation);
        const bool isFetched = scheduled.operation.remote.has_value();
        const bool hasFilesElsewhere = isFetched && KeptArrivals(m_workspace, history, scheduled.name).areMissingHere();
        if (rivals.size() < 2)
            return {.hasFilesElsewhere = hasFilesElsewhere, .latestLoad = latest.id};
        // Each seat has a folder of its own of that name, so another may have what this one lacks.
        const bool isFolderOwn = !isFetched && m_workspace.holds(placeOfSource(m_workspace, scheduled.operation));
        const QDateTime ended = latest.id == 0 ? due : latest.started.addMSecs(latest.milliseconds);
        const bool othersHadTime = std::max(due, ended).addSecs(secondsForOthersToFindFiles) <= now &&
                                   (latest.id == 0 || latest.status != LoadStatus::Running);
        return {.mayRun = !isLeftToItsRunner(latest, ended, now),
                .isFirstChoice = rivals[size_t(number) % rivals.size()].isThisProcess,
                .trustsAnEmptyFolder = !isFolderOwn || othersHadTime,
                .hasFilesElsewhere = hasFilesElsewhere,
                .latestLoad = latest.id};
    }

    qint64 secondsBeforeNotices() override {
        const Permissions wanted = permissionsOfNotices(m_workspace);
        const bool lacksASecret = m_runners.size() > 1 && !lackingVariableAmong(wanted).isEmpty();
        return lacksASecret || !m_workspace.seat().missingAmong(wanted).isEmpty() ? 3 : 0;
    }

    int millisecondsBetweenSettling() const override { return 5000; }
    int millisecondsBetweenTidying() const override { return 3'600'000; }
    int usualJobs() const override { return 8; }

private:
    struct Obstacle {
        Result<bool> hasMeans;
        QDeadlineTimer until;
    };

    // That another seat has its database is nothing to tell. A fault of the definition is for its run to record.
    bool hasMeansFor(const ScheduledImport& scheduled) const {
        const auto file =
            attempt([&] { return Connection(m_workspace, valueOrFail(scheduled.definition).connection).file(); });
        if (!file)
            return true;
        if (!file->isEmpty() && !m_workspace.seat().keeperOf(*file).isEmpty())
            return false;
        if (Result<void> required = attempt([&] { requireSeatFor(m_workspace, *scheduled.definition, true); });
            !required) {
            required.error().place = scheduled.name;
            valueOrFail(required);
        }
        if (runnersFor(scheduled.operation).size() < 2)
            return true;
        const Permissions permissions = permissionsOf(m_workspace, *scheduled.definition);
        if (const QString variable = lackingVariableAmong(permissions); !variable.isEmpty())
            fail(ErrorKind::Environment, scheduled.name,
                 Text::tr("This seat lacks the environment variable %1, and leaves the import to others.")
                     .arg(variable));
        for (const Permission& wanted : permissions) {
            if ((wanted.kind == Permission::Kind::Reading || wanted.kind == Permission::Kind::KeyFile) &&
                !QFileInfo::exists(wanted.name))
                fail(ErrorKind::Environment, scheduled.name,
                     Text::tr("This seat lacks the file %1, and leaves the import to others.").arg(wanted.name));
        }
        return true;
    }

    std::vector<TeamRunner> runnersFor(const Operation& operation) const {
        std::vector<TeamRunner> runners = m_runners;
        std::erase_if(runners, [&](const TeamRunner& runner) {
            return !operation.runOn.isEmpty() &&
                   !operation.runOn.contains(Seat::nameIn(runner.seatId), Qt::CaseInsensitive);
        });
        return runners;
    }

    // While it runs, and while its runner pauses after a failure or a cancel, which would else be in vain.
    bool isLeftToItsRunner(const Load& latest, const QDateTime& ended, const QDateTime& now) const {
        const auto ranIt = [&](const TeamRunner& runner) {
            return !runner.isThisProcess && runner.seatId == latest.seat;
        };
        const qint64 seconds = latest.status == LoadStatus::Cancelled ? pauseAfterCancelSeconds
                               : latest.status == LoadStatus::Failed && latest.deservesRetry()
                                   ? secondsLeftToAFailedRunner
                                   : 0;
        return latest.id > 0 &&
               (latest.status == LoadStatus::Running || (seconds > 0 && now < ended.addSecs(seconds))) &&
               latest.seat != m_workspace.seat().id() && std::ranges::any_of(m_runners, ranIt);
    }

    Workspace m_workspace;
    bool m_isService;
    bool m_mayRun = false;
    QDeadlineTimer m_nextRollCall;
    std::vector<TeamRunner> m_runners; // those that are alive
    QHash<QString, Obstacle> m_obstacles;
};

} // namespace

std::unique_ptr<RunnerPresence> presenceInTeam(const Workspace& workspace, bool isService) {
    return std::make_unique<TeamPresence>(workspace, isService);
}

} // namespace studio
