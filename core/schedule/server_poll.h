// When the runner asks an import's server for new files.
#pragma once

#include "core/source/remote/fetch.h"

namespace studio {

class ServerPoll {
public:
    bool isDue(const QDateTime& now) const { return !m_next.isValid() || m_next <= now || now < m_last; }
    // The run is not over while the server has a file that is still changing.
    bool isSettling() const { return m_isSettling; }

    // After a failure it stays due, since the runner's growing pause is what waits then.
    void note(const FetchOutcome& outcome, const RemoteSettings& remote, const QDateTime& now) {
        constexpr double secondsWhileSettling = 5;
        const double usual = remote.number("pollSeconds");
        m_isSettling = !outcome.unsettled.isEmpty();
        m_last = now;
        m_next = now.addMSecs(qint64(1000 * (m_isSettling ? std::min(usual, secondsWhileSettling) : usual)));
    }

private:
    QDateTime m_last; // the clock may be set back
    QDateTime m_next;
    bool m_isSettling = false;
};

} // namespace studio
