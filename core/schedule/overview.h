// The state of every import at a glance, and whether anything runs their schedules.
#pragma once

#include "core/run/outbox/outbox.h"
#include "core/schedule/open_bad_rows.h"
#include "core/store/team/roster.h"

namespace studio {

constexpr int recentLoadCount = 14;

struct ImportOverview {
    QString name;
    std::optional<Error> error;       // why the definition is invalid; expressions are not compiled to find out
    std::optional<Load> latestLoad;   // dry runs aside; it may be running, in any process
    QDateTime lastApplied;            // invalid if none was
    std::vector<Load> waitingLoads;   // staged or held, newest first
    std::vector<Load> owedLoads;      // oldest first
    std::vector<OwedWork> stuckTasks; // those that were tried, and could not be done
    std::vector<Load> unreadLoads;    // applied with findings that nobody has looked at, oldest first
    std::vector<Load> recentLoads;    // dry runs aside, newest first
    OpenBadRows badRows;
    std::optional<qint64> rows; // in its tables, as the latest applied load left them
    ScheduleType scheduleType = ScheduleType::Manual;
    QString scheduleSentence;
    QDateTime nextRun; // invalid if it is paused or does not follow the clock
    bool isPaused = false;
    bool isLate = false;
    bool hasServer = false;
    QStringList tables;
    QString leftFiles;   // why a file stays in its folder; empty if none does
    Permissions missing; // what this seat would have to allow to run it
    QString keeper;      // the other seat that has its database file
};

struct Overview {
    std::vector<ImportOverview> imports; // by name
    QDateTime runnerLastSeen;            // invalid if none ever ran
    bool isServiceAlive = false;         // so schedules run once the window is closed
    Role role = Role::Editor;
    Permissions missingForNotices;
    std::vector<TeamRunner> runners;
};

// Blocks. It first settles the status of dead loads, and does none of their tasks. The job gives the clock.
Overview overviewOf(const Workspace& workspace, const Job& job = {});

} // namespace studio
