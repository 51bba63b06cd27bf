// The status bar's part: the progress of the loads that are running, each with its Cancel.
#pragma once

#include <QTimer>
#include <QWidget>

class QBoxLayout;

namespace studio {

class Activity;

class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(Activity& activity);

private:
    void rebuild();
    QWidget* partFor(const QString& importName);

    Activity& m_activity;
    QStringList m_shown;
    QBoxLayout* m_parts;
    QTimer m_tick;
};

} // namespace studio
