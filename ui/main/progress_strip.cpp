#include "ui/main/progress_strip.h"

#include "ui/common/running_loads.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QElapsedTimer>
#include <QProgressBar>

namespace studio {
namespace {

constexpr int mostRunsShown = 2;
constexpr int tickMilliseconds = 100;

} // namespace

ProgressStrip::ProgressStrip(RunningLoads& runs) : m_runs(runs), m_parts(row({})) {
    fill(this, m_parts, 0);
    setFixedHeight(fontMetrics().height() + gap);
    m_tick.setInterval(tickMilliseconds);
    connect(&runs, &RunningLoads::changed, this, &ProgressStrip::rebuild);
}

void ProgressStrip::rebuild() {
    const QStringList running = m_runs.runningImports();
    if (std::exchange(m_shown, running) == running)
        return;
    clearLayout(m_parts);
    for (const QString& name : running.first(std::min<qsizetype>(mostRunsShown, running.size())))
        m_parts->addWidget(partFor(name));
    if (running.size() > mostRunsShown)
        m_parts->addWidget(plainLabel(tr("and %1 more").arg(running.size() - mostRunsShown), mutedRole));
    running.isEmpty() ? m_tick.stop() : m_tick.start();
}

QWidget* ProgressStrip::partFor(const QString& importName) {
    QLabel* text = plainLabel(importName);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress of %1").arg(importName));
    bar->setFixedSize(140, fontMetrics().height());
    bar->setRange(0, 0);
    QWidget* part = panel(
        row({text, bar, pushButton(tr("Cancel"), "process-stop", [this, importName] { m_runs.cancel(importName); })}));
    connect(&m_tick, &QTimer::timeout, part,
            [this, importName, text, bar, start = Progress(), sinceStart = QElapsedTimer()]() mutable {
                if (!m_runs.isRunning(importName))
                    return;
                const Progress now = m_runs.progressOf(importName);
                if (now.phase != start.phase || !sinceStart.isValid()) {
                    start = now;
                    sinceStart.start();
                }
                QStringList parts{importName, now.phase.left(40)};
                if (const qint64 rate = (now.rows - start.rows) / std::max<qint64>(1, sinceStart.elapsed()); rate > 0)
                    parts << tr("%1 rows/s").arg(localNumber(rate * 1000));
                parts.removeAll(QString());
                text->setText(parts.join(" · "));
                bar->setRange(0, now.fraction < 0 ? 0 : 100);
                bar->setValue(int(now.fraction * 100));
            });
    return part;
}

} // namespace studio
