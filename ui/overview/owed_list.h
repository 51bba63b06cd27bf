// What is still owed, each with its action: loads whose rows will not come again, and tasks that could not be done.
#pragma once

#include "core/schedule/overview.h"
#include "ui/common/running_loads.h"

#include <QWidget>

#include <list>

namespace studio {

class Banner;

class OwedList : public QWidget {
    Q_OBJECT

public:
    OwedList(Workspace workspace, RunningLoads& runs);

    void showOwed(const std::vector<ImportOverview>& imports);

signals:
    void loadWanted(const QString& importName, qint64 load);
    void changed();

private:
    struct Entry {
        QString title;
        QString detail;
        std::function<void(Banner&)> offerActions;
    };

    Entry entryOf(const ImportOverview& import, const Load& load);
    Entry entryOf(const OwedWork& work, size_t othersWaiting);
    void start(const QString& failure, std::function<void(const Job&)> work);

    Workspace m_workspace;
    RunningLoads& m_runs;
    QStringList m_shown;
    std::list<Background> m_work;
};

} // namespace studio
