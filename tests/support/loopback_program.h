// A server's process that listens on loopback, keeps its port when it is started again, and dies with the test.
#pragma once

#include <QProcess>

namespace studio::tests {

quint16 unusedPort();

class LoopbackProgram {
public:
    LoopbackProgram() = default;
    ~LoopbackProgram() { stop(); }
    Q_DISABLE_COPY_MOVE(LoopbackProgram)

    // Returns once it takes connections. Without a command, it takes the last one, unless it still runs.
    void start(const QStringList& command = {});
    void stop();

    const quint16 port = unusedPort();

private:
    QStringList m_command;
    QProcess m_process;
};

} // namespace studio::tests
