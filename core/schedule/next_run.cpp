#include "core/schedule/next_run.h"

#include "core/base/error.h"

#include <QLocale>

namespace studio {
namespace {

constexpr qint64 millisecondsPerDay = qint64(24) * 60 * 60 * 1000;

// `wall` is what the zone's clocks show, written as if it were UTC. The result never falls as `wall` rises.
QDateTime momentOf(const QDateTime& wall, const QTimeZone& zone) {
    const int before = zone.offsetFromUtc(wall.addDays(-1));
    const int after = zone.offsetFromUtc(wall.addDays(1));
    // The larger offset gives the first of a time that comes twice.
    for (const int offset : {std::max(before, after), std::min(before, after)}) {
        if (zone.offsetFromUtc(wall.addSecs(-offset)) == offset)
            return wall.addSecs(-offset);
    }
    return zone.nextTransition(wall.addSecs(-after)).atUtc;
}

bool runsOn(const Schedule& schedule, QDate date) {
    if (schedule.type == ScheduleType::Monthly)
        return date.day() == std::min(schedule.dayOfMonth, date.daysInMonth());
    return schedule.days.isEmpty() || schedule.days.contains(date.dayOfWeek());
}

// Among the runs that are counted from this date.
QDateTime nextRunOn(const Schedule& schedule, QDate date, const QDateTime& from) {
    QTime start = schedule.at;
    qint64 step = 1;
    qint64 length = 0;
    if (schedule.type == ScheduleType::Interval) {
        start = schedule.from.isNull() ? QTime(0, 0) : schedule.from;
        step = qRound64(schedule.minutes * 60'000);
        length = schedule.from.isNull() ? millisecondsPerDay - 1
                                        : (start.msecsTo(schedule.until) + millisecondsPerDay) % millisecondsPerDay;
    }
    const auto run = [&](qint64 index) {
        return momentOf(QDateTime(date, start, Qt::UTC).addMSecs(index * step), schedule.timeZone);
    };
    qint64 last = length / step;
    if (run(last) <= from)
        return {};
    for (qint64 first = 0; first < last;) {
        if (const qint64 middle = (first + last) / 2; run(middle) > from)
            last = middle;
        else
            first = middle + 1;
    }
    return run(last);
}

QString timeText(QTime time) {
    return time.toString(time.second() == 0 ? "HH:mm" : "HH:mm:ss");
}

QString daysText(const QList<int>& days) {
    QStringList names;
    for (const int day : days)
        names << QLocale().dayName(day);
    return QLocale().createSeparatedList(names);
}

QString intervalText(const Schedule& schedule) {
    QString text =
        schedule.minutes == 1 ? Text::tr("Every minute") : Text::tr("Every %L1 minutes").arg(schedule.minutes);
    if (!schedule.from.isNull())
        text = Text::tr("%1 from %2 to %3").arg(text, timeText(schedule.from), timeText(schedule.until));
    return schedule.days.isEmpty() ? text : Text::tr("%1 on %2").arg(text, daysText(schedule.days));
}

} // namespace

QDateTime nextRun(const Schedule& schedule, const QDateTime& from) {
    if (schedule.type != ScheduleType::Interval && schedule.type != ScheduleType::Daily &&
        schedule.type != ScheduleType::Monthly)
        return {};
    // Yesterday's runs may reach past midnight.
    for (QDate date = from.toTimeZone(schedule.timeZone).date().addDays(-1); date.isValid(); date = date.addDays(1)) {
        if (QDateTime run = runsOn(schedule, date) ? nextRunOn(schedule, date, from) : QDateTime(); run.isValid())
            return run;
    }
    return {};
}

QList<QDateTime> nextRuns(const Schedule& schedule, const QDateTime& from, qint64 count) {
    QList<QDateTime> runs;
    for (QDateTime run = nextRun(schedule, from); run.isValid() && runs.size() < count; run = nextRun(schedule, run))
        runs << run;
    return runs;
}

QString describeSchedule(const Schedule& schedule) {
    const QString at = timeText(schedule.at);
    QString text;
    switch (schedule.type) {
    case ScheduleType::Manual: return Text::tr("Only when started by hand.");
    case ScheduleType::OnArrival: return Text::tr("Whenever a file arrives.");
    case ScheduleType::After: return Text::tr("After each applied load of %1.").arg(schedule.after);
    case ScheduleType::Interval: text = intervalText(schedule); break;
    case ScheduleType::Daily:
        text = schedule.days.isEmpty() ? Text::tr("Every day at %1").arg(at)
                                       : Text::tr("Every %1 at %2").arg(daysText(schedule.days), at);
        break;
    case ScheduleType::Monthly:
        text = schedule.dayOfMonth == 31 ? Text::tr("On the last day of every month at %1").arg(at)
                                         : Text::tr("On day %1 of every month at %2").arg(schedule.dayOfMonth).arg(at);
        break;
    }
    return Text::tr("%1 (%2).")
        .arg(text,
             schedule.unknownTimeZone.isEmpty() ? QString::fromUtf8(schedule.timeZone.id()) : schedule.unknownTimeZone);
}

} // namespace studio
