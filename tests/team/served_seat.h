// The real command line, serving a seat in a process of its own.
#pragma once

#include "core/definition/workspace.h"

#include <QProcess>

#include <csignal>

namespace studio::tests {

class ServedSeat {
public:
    ServedSeat(const Workspace& seat, const QString& name) {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start("setpriv",
                        {"--pdeathsig", "KILL", "env", "IMPORT_STUDIO_SEAT=" + name, "IMPORT_STUDIO_LEASE_SECONDS=3",
                         STUDIO_CLI, "--workspace", seat.folder(), "serve"});
        m_process.waitForStarted();
    }
    ~ServedSeat() { end(SIGKILL); }
    Q_DISABLE_COPY_MOVE(ServedSeat)

    void signal(int number) const {
        if (m_process.state() == QProcess::Running)
            ::kill(pid_t(m_process.processId()), number);
    }

    // Returns its exit status.
    int end(int number) {
        signal(number);
        m_process.waitForFinished();
        return m_process.exitCode();
    }

    QString said() { return m_said += QString::fromUtf8(m_process.readAll()); }

private:
    QProcess m_process;
    QString m_said;
};

} // namespace studio::tests
