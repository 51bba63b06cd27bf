#include "tests/bench/engine/stopwatch.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QElapsedTimer>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace studio::bench {

// QProcess reaps its child itself, and so loses the child's peak memory.
Measure timeProgram(const QStringList& command, const QString& outputFile, int status) {
    std::vector<QByteArray> words(size_t(command.size()));
    std::ranges::transform(command, words.begin(), [](const QString& word) { return word.toLocal8Bit(); });
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](QByteArray& word) { return word.data(); });
    QFile output(outputFile);
    openFile(output, QIODevice::WriteOnly);
    const int outputHandle = output.handle();

    sync(); // so that it does not wait for what its forerunner wrote
    QElapsedTimer clock;
    clock.start();
    const pid_t child = fork();
    if (child == 0) {
        dup2(outputHandle, STDOUT_FILENO);
        execvp(arguments.front(), arguments.data());
        _exit(127);
    }
    int outcome = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &outcome, 0, &usage) < 0)
        fail(ErrorKind::Environment, command.front(), qt_error_string(errno));
    const double seconds = double(clock.nsecsElapsed()) / 1e9;
    if (!WIFEXITED(outcome) || WEXITSTATUS(outcome) != status)
        fail(ErrorKind::Environment, command.join(' '),
             QString("It did not exit with %1. %2").arg(status).arg(QString::fromUtf8(readWholeFile(outputFile))));
    return {seconds, double(usage.ru_maxrss) / 1024};
}

} // namespace studio::bench
