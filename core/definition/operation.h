// How an import runs unattended: where its files arrive, when it runs, and who hears of trouble.
#pragma once

#include "core/definition/remote_settings.h"

#include <QTime>
#include <QTimeZone>

#include <optional>

namespace studio {

// In the order of the setting's choices.
enum class ScheduleType { Manual, OnArrival, Interval, Daily, Monthly, After };

struct Schedule {
    ScheduleType type = ScheduleType::Manual;
    QTimeZone timeZone;
    QString unknownTimeZone; // as written, if there is no such zone; the machine's then stands in
    QList<int> days;         // Qt::DayOfWeek, in order; empty means every day
    QTime at;
    int dayOfMonth = 0;
    double minutes = 0;
    QTime from; // both are null without "between"; `until` may lie past midnight
    QTime until;
    QString after;

    // Whether an empty folder is nothing to report.
    bool waitsForFiles() const { return type == ScheduleType::OnArrival || type == ScheduleType::Interval; }
};

struct Operation {
    QString folder; // relative to the workspace
    double settleSeconds = 0;
    QString readyFile; // a pattern
    std::optional<RemoteSettings> remote;
    std::optional<double> lateAfterHours;
    Schedule schedule;
    bool isPaused = false;
    double keepDays = 0;
    QStringList onProblem;
    QStringList runOn; // the seats that can see the folder; empty if all can
};

inline QString defaultInboxOf(const QString& importName) {
    return "inbox/" + importName;
}

const Settings& sourceSettings();
const Settings& scheduleSettings();
// The keys of scheduleSettings() that a schedule of this type takes, besides "type".
QStringList scheduleKeysOf(const QString& type);
// The import's own: source, schedule, paused, keepDays and onProblem.
const Settings& operationSettings();

// Both validate what they read. The second takes a whole import, and overlooks faults in its other settings.
Schedule readSchedule(const QJsonObject& json);
Operation readOperation(const QJsonObject& import);
// Reading overlooks an unknown zone, since the definitions that loads keep must stay readable. This refuses it.
void checkTimeZone(const Schedule& schedule);

} // namespace studio
