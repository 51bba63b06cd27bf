#include "ui/common/background.h"

#include <QThreadPool>

namespace studio {
namespace {

std::atomic<bool> isStoppingAll = false;
int busyBackgrounds = 0; // only the GUI thread counts

// Far more threads than cores: a page of rows must not queue behind a long load.
QThreadPool& backgroundPool() {
    static QThreadPool pool;
    pool.setMaxThreadCount(64);
    return pool;
}

} // namespace

void Background::startErased(const std::function<std::function<void()>(const Job&)>& work) {
    abandon();
    m_state = std::make_shared<State>();
    ++busyBackgrounds;
    backgroundPool().start([this, state = m_state, work] {
        const std::function<void()> deliver =
            work({.isCancelled = [state] { return state->isCancelled || isStoppingAll; }});
        QMetaObject::invokeMethod(qApp, [this, state, deliver] {
            if (state->isAbandoned)
                return;
            m_state.reset();
            --busyBackgrounds;
            deliver();
        });
    });
}

void Background::cancel() {
    if (m_state)
        m_state->isCancelled = true;
}

void Background::abandon() {
    cancel();
    if (!m_state)
        return;
    std::exchange(m_state, nullptr)->isAbandoned = true;
    --busyBackgrounds;
}

int Background::busyCount() {
    return busyBackgrounds;
}

void Background::stopAll() {
    isStoppingAll = true;
    backgroundPool().waitForDone();
    isStoppingAll = false;
}

} // namespace studio
