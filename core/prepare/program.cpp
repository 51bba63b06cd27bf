#include "core/prepare/program.h"

#include "core/base/error.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

#include <csignal>
#include <unistd.h>

namespace studio {
namespace {

constexpr qsizetype keptErrorBytes = 8 << 10;
constexpr int millisecondsBetweenChecks = 50;

} // namespace

void runProgram(const ProgramCall& call, const Job& job) {
    const QString name = call.command.value(0);
    QProcess process;
    process.setWorkingDirectory(call.folder);
    process.setStandardInputFile(call.inputFile);
    process.setStandardOutputFile(call.outputFile.isEmpty() ? QProcess::nullDevice() : call.outputFile);
    // In a group of its own, so that whatever it starts can be stopped with it.
    process.setChildProcessModifier([] { ::setpgid(0, 0); });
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
        fail(ErrorKind::Environment, name, Text::tr("The program crashed, or was killed."));
    if (process.exitCode() != 0)
        fail(ErrorKind::Input, name,
             Text::tr("The program ended with status %1. %2")
                 .arg(QString::number(process.exitCode()), errorText.section('\n', -1))
                 .trimmed());
}

} // namespace studio
