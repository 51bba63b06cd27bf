#include "core/demo/demo.h"

#include "core/base/files.h"
#include "core/run/check.h"
#include "core/run/loads.h"

#include <QDir>
#include <QDirIterator>

namespace studio {
namespace {

void copyDemoFiles(const Workspace& workspace) {
    const QDir demo(":/demo");
    for (QDirIterator files(demo.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString source = files.next();
        saveWholeFile(workspace.path(demo.relativeFilePath(source)), readWholeFile(source));
    }
}

void runDay(const Workspace& workspace, const QDir& day, const Job& job) {
    for (const QString& name : workspace.importNames()) {
        RunRequest request{.importName = name};
        const Definition definition = checkImport(workspace, name);
        for (const FilePlan& file : definition.files) {
            for (const QString& match : day.entryList({file.pattern}, QDir::Files))
                request.files << day.filePath(match);
        }
        if (!request.files.isEmpty())
            runImport(workspace, request, job);
    }
}

} // namespace

QString demoFolder() {
    return QDir::cleanPath(Workspace::defaultFolder() + "/../demo");
}

void installDemo(const Workspace& workspace, const Job& job) {
    if (!workspace.importNames().isEmpty())
        return;
    copyDemoFiles(workspace);
    const QFileInfoList days = QDir(workspace.path("samples")).entryInfoList({"day*"}, QDir::Dirs, QDir::Name);
    for (qsizetype index = 0; index < days.size(); ++index) {
        // Half a demo would be taken for a whole one next time, and it needs only a moment.
        Job past = job.withoutCancel();
        past.now = [&job, daysAgo = days.size() - 1 - index] { return job.now().addDays(-daysAgo); };
        runDay(workspace, days[index].filePath(), past);
    }
}

} // namespace studio
