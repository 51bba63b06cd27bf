#include "tests/support/loopback_program.h"

#include "core/base/error.h"

#include <QDeadlineTimer>
#include <QSet>
#include <QTcpServer>
#include <QTcpSocket>

namespace studio::tests {

quint16 unusedPort() {
    // One that was given out may not be listened on yet.
    static QSet<quint16> given;
    for (;;) {
        QTcpServer probe;
        if (!probe.listen(QHostAddress::LocalHost))
            fail(ErrorKind::Environment, {}, probe.errorString());
        if (!given.contains(probe.serverPort()))
            return *given.insert(probe.serverPort());
    }
}

void LoopbackProgram::start(const QStringList& command) {
    if (m_process.state() != QProcess::NotRunning)
        return;
    if (!command.isEmpty())
        m_command = command;
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start("setpriv", QStringList{"--pdeathsig", "KILL"} + m_command);
    for (const QDeadlineTimer deadline(60'000); !deadline.hasExpired() && m_process.state() != QProcess::NotRunning;) {
        QTcpSocket probe;
        probe.connectToHost(QHostAddress::LocalHost, port);
        if (probe.waitForConnected())
            return;
        m_process.waitForFinished(20);
    }
    fail(ErrorKind::Environment, m_command.join(' '), "It does not start: " + m_process.readAll());
}

void LoopbackProgram::stop() {
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace studio::tests
