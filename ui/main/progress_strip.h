// The status bar's part: the progress of the loads that are running, each with its Cancel.
#pragma once

#include <QTimer>
#include <QWidget>

class QBoxLayout;

namespace studio {

class RunningLoads;

class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(RunningLoads& runs);

private:
    void rebuild();
    QWidget* partFor(const QString& importName);

    RunningLoads& m_runs;
    QStringList m_shown;
    QBoxLayout* m_parts;
    QTimer m_tick;
};

} // namespace studio
