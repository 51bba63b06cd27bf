#include "tests/bench/engine/crowd.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/history/history.h"
#include "core/schedule/presence.h"
#include "core/team/share.h"
#include "tests/support/test_database.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QThread>

#include <list>
#include <unistd.h>

namespace studio::bench {
namespace {

// Of a process, and of its children that have ended.
double processorSecondsOf(const QString& process) {
    const QByteArray line = attempt([&] { return readWholeFile("/proc/" + process + "/stat"); }).value_or(")");
    double ticks = 0;
    for (const QByteArray& field : line.sliced(line.lastIndexOf(')')).split(' ').mid(12, 4))
        ticks += field.toDouble();
    return ticks / double(sysconf(_SC_CLK_TCK));
}

void awaitCrowd(const char* what, const std::function<bool()>& isDone) {
    for (const QDeadlineTimer deadline(std::chrono::minutes(10)); !isDone(); QThread::msleep(100)) {
        if (deadline.hasExpired())
            fail(ErrorKind::Environment, what, "It took too long.");
    }
}

} // namespace

Crowd::Crowd(const QDir& folder, int imports, double waitingSeconds)
    : m_folder(folder.absoluteFilePath("bench-crowd")), m_imports(imports) {
    m_folder.removeRecursively();
    const Workspace founder(m_folder.filePath("founder"));
    founder.definitions().write(
        connectionsDocument,
        compactJson(QJsonObject{{"target", m_target.connection()}, {"store", m_store.connection()}}).toUtf8());
    for (int number = 0; number < imports; ++number) {
        const QString name = "feed" + QString::number(number);
        makeFolder(m_folder.filePath(name));
        founder.definitions().write(
            importDocument(name), QString(R"json({
            "version": 1, "name": "%1", "connection": "target", "schedule": {"type": "onArrival"},
            "source": {"folder": %2, "settleSeconds": 0},
            "files": [{"table": "%1", "key": ["id"], "columns": [{"name": "id"}, {"name": "day"}]}],
            "postProcessors": [{"type": "sql", "sql": "SELECT pg_sleep(%3)"}]})json")
                                      .arg(name, compactJson(m_folder.filePath(name)), QString::number(waitingSeconds))
                                      .toUtf8());
    }
    shareWorkspace(founder, "store");
}

Measure Crowd::clear(int runners, int jobs) {
    const Workspace founder(m_folder.filePath("founder"));
    ++m_rounds;
    std::list<QProcess> processes;
    for (int number = 0; number < runners; ++number) {
        const QString seat = m_folder.filePath(QString("seat %1 of round %2").arg(number).arg(m_rounds));
        joinTeam(seat, founder.path("store.json"));
        QProcess& process = processes.emplace_back();
        process.setStandardErrorFile(QProcess::nullDevice());
        process.start("setpriv", {"--pdeathsig", "KILL", STUDIO_CLI, "--workspace", seat, "serve", "--jobs",
                                  QString::number(jobs)});
    }
    awaitCrowd("starting the runners",
               [&] { return std::ranges::count(teamRunnersOf(founder), true, &TeamRunner::isAlive) == runners; });

    const StoreWork before = workSoFar();
    QElapsedTimer clock;
    clock.start();
    QStringList files;
    for (int number = 0; number < m_imports; ++number) {
        QFile next(m_folder.filePath("next"));
        openFile(next, QIODevice::WriteOnly);
        next.write("id,day\na," + QByteArray::number(m_rounds) + '\n');
        next.close();
        renameOver(next.fileName(), files.emplace_back(m_folder.filePath(QString("feed%1/day.csv").arg(number))));
    }
    awaitCrowd("clearing the imports",
               [&] { return std::ranges::none_of(files, [](const QString& file) { return QFile::exists(file); }); });
    const Measure measure{double(clock.elapsed()) / 1000};
    for (QProcess& process : processes) {
        process.terminate();
        process.waitForFinished();
    }
    const StoreWork after = workSoFar();
    m_work = {after.processorSeconds - before.processorSeconds, after.commits - before.commits,
              after.logBytes - before.logBytes};
    const std::vector<Load> loads = History(founder).loads({});
    if (std::ssize(loads) != m_imports * m_rounds ||
        std::ranges::count(loads, LoadStatus::Applied, &Load::status) != std::ssize(loads))
        fail(ErrorKind::Environment, {}, "Not every file was applied exactly once.");
    return measure;
}

StoreWork Crowd::workSoFar() const {
    const QStringList counts =
        tests::TestDatabase(m_store.connection())
            .text("SELECT pg_current_xact_id()::text, (pg_current_wal_insert_lsn() - '0/0')::text")
            .split(',');
    const QString server = QString::number(m_store.processId());
    StoreWork work{processorSecondsOf(server), counts[0].toLongLong(), counts[1].toLongLong()};
    for (const QByteArray& child : readWholeFile("/proc/" + server + "/task/" + server + "/children").split(' '))
        work.processorSeconds += child.isEmpty() ? 0 : processorSecondsOf(QString::fromLatin1(child));
    return work;
}

} // namespace studio::bench
