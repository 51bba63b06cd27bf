// The fenced examples of the manual, and a shell to run them in.
#pragma once

#include "core/base/files.h"
#include "core/definition/workspace.h"
#include "tests/support/scratch_folder.h"

#include <QProcess>
#include <QRegularExpression>

namespace studio::tests {

struct ManualExample {
    QString page; // "team.md"
    int line = 0;
    QString language;
    QString label; // what follows the language on its fence
    QString text;

    QString place() const { return page + ':' + QString::number(line); }
};

// Takes a path from the top of the repository.
inline QList<ManualExample> examplesOf(const QString& path) {
    static const QRegularExpression fence(R"(^\s*(?:```|~~~)+(\S*) ?(.*)$)");
    QList<ManualExample> all;
    bool isInside = false;
    int number = 0;
    for (const QString& line : QString::fromUtf8(readWholeFile(STUDIO_TESTS "/../" + path)).split('\n')) {
        ++number;
        if (const QRegularExpressionMatch found = fence.match(line); found.hasMatch()) {
            isInside = !isInside;
            if (isInside)
                all << ManualExample{QFileInfo(path).fileName(), number, found.captured(1), found.captured(2), {}};
        } else if (isInside) {
            all.back().text += line + '\n';
        }
    }
    return all;
}

// A reader's machine: a folder to work in, a default workspace of its own, and import-studio-cli on the path.
class ReadersMachine : public ScratchFolder {
public:
    Workspace workspace() const { return Workspace(path("import-studio/workspace")); }

    // Returns all that it printed. Fails at the first command that does not exit with 0.
    QString shell(const QString& script) const {
        constexpr int patience = 120'000;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(STUDIO_CLI).path() + ':' + environment.value("PATH"));
        environment.insert("XDG_DATA_HOME", path());
        QProcess bash;
        bash.setProcessEnvironment(environment);
        bash.setWorkingDirectory(path());
        bash.setProcessChannelMode(QProcess::MergedChannels);
        bash.start("bash", {"-e", "-o", "pipefail", "-c", script});
        const bool isDone =
            bash.waitForFinished(patience) && bash.exitStatus() == QProcess::NormalExit && bash.exitCode() == 0;
        const QString printed = QString::fromUtf8(bash.readAll());
        if (!isDone)
            fail(ErrorKind::Environment, script, printed + "It exited with " + QString::number(bash.exitCode()));
        return printed;
    }
};

} // namespace studio::tests
