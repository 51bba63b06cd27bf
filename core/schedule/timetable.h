// Which run an import is owed. It is stored, so that a run is neither lost nor repeated when a runner dies.
#pragma once

#include "core/schedule/scheduled_import.h"

namespace studio {

// Only a runner that runs jobs may change one. In a team several do, and each change starts from what is stored.
class Timetable {
public:
    Timetable(Workspace workspace, const QString& importName);

    // Notes what has fallen due. Runs that were missed collapse into one.
    void update(const ScheduledImport& scheduled, History& history, const QDateTime& now);
    // Whether a runner would start a run now, and nobody has run the import since it fell due.
    bool isOverdue(const ScheduledImport& scheduled, History& history, const QDateTime& now) const;
    bool owesARun() const { return m_state.latestLoadWhenDue >= 0; }
    // Whether the run that is owed has yet to record a load.
    bool isUnanswered(qint64 latestLoad) const { return latestLoad <= m_state.latestLoadWhenDue; }
    // When the latest run fell due.
    const QDateTime& due() const { return m_state.countedUntil; }
    // The folder was drained after that time, which answers no run that has fallen due since.
    void finishRun(const QDateTime& due);
    // It tells once after each applied load.
    void tellLateness(qint64 lastApplied, const std::function<void()>& tell);

    // Reads what other runners have noted.
    void catchUp();

private:
    struct State {
        QJsonObject schedule; // that the next two were counted under
        QDateTime countedUntil;
        qint64 seenLoad = 0;           // of the import that this one runs after
        qint64 latestLoadWhenDue = -1; // negative unless a run is owed
        qint64 lateAfterLoad = -1;

        bool operator==(const State&) const = default;
    };

    void read();
    State stateAt(const ScheduledImport& scheduled, History& history, const QDateTime& now) const;
    // It does nothing while another runner is changing it.
    void change(const std::function<void()>& work);
    void save(const State& state);

    Workspace m_workspace;
    DocumentId m_document;
    State m_state;
};

} // namespace studio
