#include "ui/main/workspace_watch.h"

#include "core/demo/demo.h"
#include "core/schedule/runner.h"
#include "core/store/team/store_link.h"
#include "ui/common/running_loads.h"
#include "ui/overview/import_state.h"

#include <QPointer>

namespace studio {
namespace {

constexpr int workspacePollMilliseconds = 1000;

} // namespace

WorkspaceWatch::WorkspaceWatch(Workspace workspace, RunningLoads& runs)
    : m_workspace(std::move(workspace)), m_runs(runs) {
    m_poll.setSingleShot(true);
    m_poll.setInterval(workspacePollMilliseconds);
    connect(&m_poll, &QTimer::timeout, this, &WorkspaceWatch::refresh);
}

void WorkspaceWatch::start(bool installsDemo) {
    m_isStopped = false;
    m_running.start(
        [workspace = m_workspace, installsDemo](const Job& job) {
            if (installsDemo)
                installDemo(workspace, job);
        },
        [this](const Result<void>& installed) {
            if (!installed)
                emit m_runs.failed(tr("The demo could not be set up."), installed.error());
            refresh();
            m_isStopped ? m_onceStopped() : startRunner();
        });
}

void WorkspaceWatch::stop(std::function<void()> then) {
    m_isStopped = true;
    m_onceStopped = std::move(then);
    m_poll.stop();
    m_reading.abandon();
    m_running.isBusy() ? m_running.cancel() : m_onceStopped();
}

void WorkspaceWatch::refresh() {
    m_poll.stop();
    if (m_isStopped)
        return;
    m_reading.start([workspace = m_workspace](const Job& job) { return overviewOf(workspace, job); },
                    [this](Result<Overview>& overview) {
                        m_absence =
                            !overview && isStoreAway(overview.error()) ? std::optional(overview.error()) : std::nullopt;
                        if (!m_absence || !m_hasRead)
                            m_overview = std::move(overview);
                        m_hasRead = m_overview.has_value();
                        if (m_overview)
                            announce(*m_overview);
                        m_poll.start();
                        emit refreshed();
                    });
}

const ImportOverview* WorkspaceWatch::find(const QString& name) const {
    if (!m_overview)
        return nullptr;
    const auto found = std::ranges::find(m_overview->imports, name, &ImportOverview::name);
    return found == m_overview->imports.end() ? nullptr : &*found;
}

// From the overview rather than from this window's runner, so that the service's loads are announced too.
void WorkspaceWatch::announce(const Overview& overview) {
    QHash<QString, QString> announced;
    for (const ImportOverview& import : overview.imports) {
        const ImportState state = stateOf(import);
        const bool isRunning = import.latestLoad && import.latestLoad->status == LoadStatus::Running;
        const QString before = m_announced ? m_announced->value(import.name) : QString();
        announced[import.name] = isRunning ? before : state.need;
        if (m_announced && !state.need.isEmpty() && state.need != before)
            emit needsPerson(import.name, state.word, state.need);
    }
    m_announced = announced;
}

void WorkspaceWatch::startRunner() {
    // The runner's threads may outlast this object by a moment.
    const auto post = [self = QPointer(this)](const std::function<void(WorkspaceWatch&)>& handle) {
        QMetaObject::invokeMethod(qApp, [self, handle] {
            if (self)
                handle(*self);
        });
    };
    const auto handle = std::make_shared<std::weak_ptr<Runner>>();
    const auto follow = [handle](WorkspaceWatch& watch, const QString& name) {
        watch.m_runs.follow(name, [handle, name] {
            if (const auto runner = handle->lock())
                runner->cancel(name);
        });
    };
    const RunnerEvents events{
        .started = [post, follow](
                       const QString& name) { post([follow, name](WorkspaceWatch& watch) { follow(watch, name); }); },
        .progressed =
            [post](const QString& name, const Progress& progress) {
                post([name, progress](WorkspaceWatch& watch) { watch.m_runs.report(name, progress); });
            },
        .finished =
            [post](const QString& name, const Result<Load>&) {
                post([name](WorkspaceWatch& watch) {
                    watch.m_runs.unfollow(name);
                    watch.refresh();
                });
            },
        .fetching =
            [post, follow](const QString& name, const std::optional<Progress>& progress) {
                post([follow, name, progress](WorkspaceWatch& watch) {
                    if (!progress)
                        return watch.m_runs.unfollow(name);
                    if (!watch.m_runs.isRunning(name))
                        follow(watch, name);
                    watch.m_runs.report(name, *progress);
                });
            },
        .troubled =
            [post](const Error& error) {
                // The overview tells these two, and offers what helps.
                if (isStoreAway(error) || error.setting == allowSetting)
                    return;
                post([error](WorkspaceWatch& watch) {
                    emit watch.needsPerson({}, tr("Schedules cannot run"), error.message());
                });
            }};
    const auto runner = std::make_shared<Runner>(m_workspace, events);
    *handle = runner;
    m_running.start([runner](const Job& job) { runner->run(job); },
                    [this](const Result<void>& ended) {
                        if (m_isStopped)
                            m_onceStopped();
                        else if (!ended)
                            emit needsPerson({}, tr("Schedules cannot run"), ended.error().message());
                    });
}

} // namespace studio
