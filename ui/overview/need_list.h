// What needs a person, a line for each with its actions. The most pressing come first.
#pragma once

#include "core/schedule/overview.h"
#include "ui/common/background.h"
#include "ui/common/running_loads.h"
#include "ui/common/theme.h"

#include <QScrollArea>
#include <list>

namespace studio {

class NeedList : public QScrollArea {
    Q_OBJECT

public:
    NeedList(Workspace workspace, RunningLoads& runs);

    void showNeeds(const Overview& overview);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

signals:

    void loadWanted(const QString& importName, qint64 load);
    void badRowsWanted(const QString& importName, qint64 load);
    void defineWanted(const QString& importName, const QString& place);
    void changed();

private:
    struct Action {
        QString text;
        const char* icon;
        std::function<void()> work;
        Role role = Role::Viewer; // that it needs
    };
    struct Need {
        QString importName;
        Tone tone;
        QString text;
        std::vector<Action> actions;
        qint64 subject = 0; // the load or task that the actions are for
    };

    void addNeedsOf(const ImportOverview& import, std::vector<Need>& needs);
    Need needOfOwed(const ImportOverview& import, const Load& load);
    Need needOfTask(const OwedWork& work, size_t othersWaiting);
    Need needOfPermissions(const QString& name, const Permissions& missing);
    Action look(const QString& importName, qint64 load);
    Action refuse(const Load& load);
    Action fetch(const QString& importName);
    QWidget* lineFor(const Need& need, int nameWidth);
    void start(const QString& failure, std::function<void(const Job&)> work);

    Workspace m_workspace;
    RunningLoads& m_runs;
    QStringList m_shown;
    int m_height = 0;
    std::list<Background> m_work;
};

} // namespace studio
