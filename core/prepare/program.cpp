#include "core/prepare/program.h"

#include "core/base/files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace studio {
namespace {

constexpr qsizetype keptErrorBytes = 8 << 10;
constexpr int millisecondsBetweenChecks = 50;

// The same file would make it crash again, whereas other signals come from outside.
bool isOwnCrash(int signal) {
    return signal == SIGSEGV || signal == SIGABRT || signal == SIGBUS || signal == SIGFPE || signal == SIGILL;
}

// Ends a program, and all that it started, if this process dies first. A watcher in the program's group waits on a
// pipe that only this process can write, and that the system closes however it dies.
class Lifeline {
public:
    Lifeline() {
        if (::pipe2(m_ends.data(), O_CLOEXEC) != 0)
            failWithSystemError({}, errno);
    }
    ~Lifeline() {
        // What a program left running on purpose may go on.
        std::ignore = ::write(m_ends[1], "", 1);
        std::ranges::for_each(m_ends, ::close);
    }
    Q_DISABLE_COPY_MOVE(Lifeline)

    // In the child, before it becomes the program. Twice forked, the watcher is no child for the program to wait for.
    void watch() const {
        const pid_t between = ::_Fork();
        if (between != 0) {
            ::waitpid(between, nullptr, 0);
            return;
        }
        if (::_Fork() == 0) {
            ::dup2(m_ends[0], 0);
            ::closefrom(1);
            char byte = 0;
            ssize_t count = 0;
            while ((count = ::read(0, &byte, 1)) < 0 && errno == EINTR) {
            }
            if (count == 0)
                ::kill(0, SIGKILL);
        }
        ::_exit(0);
    }

private:
    std::array<int, 2> m_ends{};
};

} // namespace

void runProgram(const ProgramCall& call, const Job& job) {
    const QString name = call.command.value(0);
    const Lifeline lifeline;
    QProcess process;
    process.setWorkingDirectory(call.folder);
    process.setStandardInputFile(call.inputFile);
    process.setStandardOutputFile(call.outputFile.isEmpty() ? QProcess::nullDevice() : call.outputFile);
    // In a group of its own, so that whatever it starts can be stopped with it.
    process.setChildProcessModifier([&lifeline] {
        ::setpgid(0, 0);
        lifeline.watch();
    });
    process.start(name.contains('/') ? QDir(call.folder).filePath(name) : name, call.command.mid(1));
    if (!process.waitForStarted())
        fail(ErrorKind::Environment, name, Text::tr("The program cannot be started. %1").arg(process.errorString()));
    if (call.inputFile.isEmpty()) {
        process.write(call.input);
        process.closeWriteChannel();
    }

    const QDeadlineTimer deadline(qRound64(call.timeoutMinutes * 60'000));
    QByteArray errors;
    bool wasStopped = false;
    while (process.state() != QProcess::NotRunning) {
        wasStopped = deadline.hasExpired() || job.isCancelled();
        if (wasStopped)
            ::kill(-pid_t(process.processId()), SIGKILL);
        process.waitForFinished(millisecondsBetweenChecks);
        errors = (errors + process.readAllStandardError()).right(keptErrorBytes);
    }
    const QString errorText = QString::fromLocal8Bit(errors).trimmed();
    if (!errorText.isEmpty())
        call.logErrors(errorText);
    job.stopIfCancelled();
    if (wasStopped)
        fail(ErrorKind::Environment, name,
             Text::tr("The program was stopped at its time limit of %1 min.").arg(call.timeoutMinutes),
             "timeoutMinutes");
    if (process.exitStatus() == QProcess::CrashExit)
        fail(isOwnCrash(process.exitCode()) ? ErrorKind::Input : ErrorKind::Environment, name,
             Text::tr("The program crashed, or was killed."));
    if (process.exitCode() != 0)
        fail(ErrorKind::Input, name,
             Text::tr("The program ended with status %1. %2")
                 .arg(QString::number(process.exitCode()), errorText.section('\n', -1))
                 .trimmed());
}

} // namespace studio
