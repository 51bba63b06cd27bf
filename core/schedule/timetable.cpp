#include "core/schedule/timetable.h"

#include "core/base/json.h"
#include "core/schedule/next_run.h"
#include "core/store/team/store_link.h"

namespace studio {
namespace {

constexpr int timetableVersion = 1;

} // namespace

Timetable::Timetable(Workspace workspace, const QString& importName)
    : m_workspace(std::move(workspace)), m_document{DocumentKind::Timetable, importName} {
    read();
}

void Timetable::catchUp() {
    if (m_workspace.team())
        read();
}

void Timetable::read() {
    const Result<QJsonObject> stored = attempt([&] { return m_workspace.readDocument(m_document); });
    if (!stored && isStoreAway(stored.error()))
        throw Failure(stored.error());
    // Without one that can be read, the count starts again from the definition's time.
    const QJsonObject json = stored.value_or(QJsonObject());
    m_state = {};
    if (json["version"] == timetableVersion)
        m_state = {
            json["schedule"].toObject(), QDateTime::fromString(json["countedUntil"].toString(), Qt::ISODateWithMs),
            json["seenLoad"].toInteger(), json["latestLoadWhenDue"].toInteger(-1), json["lateAfterLoad"].toInteger(-1)};
}

void Timetable::update(const ScheduledImport& scheduled, History& history, const QDateTime& now) {
    if (stateAt(scheduled, history, now) != m_state)
        change([&] { save(stateAt(scheduled, history, now)); });
}

bool Timetable::isOverdue(const ScheduledImport& scheduled, History& history, const QDateTime& now) const {
    if (stateAt(scheduled, history, now).latestLoadWhenDue < 0)
        return false;
    const qint64 latest = history.latestLoad(scheduled.name);
    if (latest == 0)
        return true;
    const Schedule& schedule = scheduled.operation.schedule;
    const QDateTime started = history.load(latest).started;
    return schedule.after.isEmpty() ? nextRun(schedule, started) <= now
                                    : history.lastApplied(schedule.after).time > started;
}

Timetable::State Timetable::stateAt(const ScheduledImport& scheduled, History& history, const QDateTime& now) const {
    const Schedule& schedule = scheduled.operation.schedule;
    const AppliedLoad parent = schedule.after.isEmpty() ? AppliedLoad() : history.lastApplied(schedule.after);
    const qint64 followed =
        schedule.after.isEmpty() ? 0 : history.store().note(schedule.after, followedLoadNote).toLongLong();
    const bool isIdle = scheduled.operation.isPaused || schedule.type == ScheduleType::Manual;
    State next = m_state;
    next.schedule = isIdle ? QJsonObject() : scheduled.scheduleJson;
    if (next.schedule != m_state.schedule || !next.countedUntil.isValid()) {
        next.countedUntil = std::min(now, scheduled.edited);
        next.seenLoad = parent.time < next.countedUntil ? followed : 0;
    }

    const QDateTime run = nextRun(schedule, next.countedUntil);
    const bool hasNews = followed > next.seenLoad;
    if (isIdle) {
        next.latestLoadWhenDue = -1;
    } else if (hasNews || (run.isValid() && run <= now)) {
        next.countedUntil = now;
        next.seenLoad = std::max(next.seenLoad, followed);
        if (!owesARun())
            next.latestLoadWhenDue = history.latestLoad(scheduled.name);
    }
    return next;
}

void Timetable::finishRun(const QDateTime& due) {
    if (owesARun())
        change([&] {
            State next = m_state;
            next.latestLoadWhenDue = next.countedUntil == due ? -1 : next.latestLoadWhenDue;
            save(next);
        });
}

void Timetable::tellLateness(qint64 lastApplied, const std::function<void()>& tell) {
    if (m_state.lateAfterLoad != lastApplied)
        change([&] {
            State next = m_state;
            if (std::exchange(next.lateAfterLoad, lastApplied) != lastApplied)
                tell();
            save(next);
        });
}

void Timetable::change(const std::function<void()>& work) {
    if (!m_workspace.team())
        return work();
    if (const Lock lock = m_workspace.locks().tryToTake("timetable of " + m_document.name)) {
        read();
        work();
    }
}

void Timetable::save(const State& state) {
    if (state == m_state)
        return;
    const QJsonObject json{{"version", timetableVersion},
                           {"schedule", state.schedule},
                           {"countedUntil", state.countedUntil.toString(Qt::ISODateWithMs)},
                           {"seenLoad", state.seenLoad},
                           {"latestLoadWhenDue", state.latestLoadWhenDue},
                           {"lateAfterLoad", state.lateAfterLoad}};
    m_workspace.definitions().write(m_document, compactJson(json).toUtf8() + '\n');
    m_state = state;
}

} // namespace studio
