// The pre-processing class EnterworksDiff: twelve steps from a full file to a delta.
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/compare/delta.h"
#include "core/compare/diff_side.h"
#include "core/history/source_files.h"
#include "core/prepare/enterworks_arguments.h"
#include "core/prepare/infolink.h"
#include "core/prepare/last_full_file.h"

namespace studio {
namespace {

QJsonObject deltaFormat() {
    return {{"type", "csv"}, {"delimiter", ","}, {"skipRows", 0}};
}

class EnterworksDiff {
public:
    EnterworksDiff(const Step& step, const OpenRequest& input, const PreContext& context)
        : m_step(step), m_input(input), m_context(context), m_key(enterworksKey(step, context.file)),
          m_isBuiltIn(argument("baseUrl").isEmpty()),
          // Only the service insists on the real one.
          m_folder(context.load.isDryRun && m_isBuiltIn ? context.scratchFolder + "/work"
                                                        : context.workspace.folderToUse(argument("workDirectory"))),
          m_target(context.load.isDryRun ? QString() : argument("targetFileName")) {}

    PreparedFile run() {
        const Lock lock = m_context.workspace.locks().take("work " + m_folder.absolutePath(), m_context.job,
                                                           Text::tr("Waiting for the work directory"));
        const SourceFile source = openSourceFile(m_input);
        const std::optional<LastFullFile> last = usableLastFile();
        failIfTargetWaits();
        if (!source.kind.isWhole)
            return passMendedExport(last, source.reader->peek(0).has_value());
        if (m_isBuiltIn)
            keyFieldsOf(source.reader->headers(), m_key, m_input.path);
        log(1, Text::tr("The full file %1 is there.").arg(QFileInfo(m_input.path).fileName()));
        fillWorkDirectory(last);
        if (!last) {
            log(5, Text::tr("There is no old file, so the whole new file is the delta."));
            handOff([&](const QString& path) {
                m_isBuiltIn ? writeAsCsv(*source.reader, path, m_context.job) : copyFile(m_input.path, path);
            });
            return {m_input};
        }
        log(5, Text::tr("There is an old file, so the two are compared."));
        return deliver(m_isBuiltIn ? compare(*last) : askService());
    }

private:
    QString argument(const char* key) const { return m_step.arguments[key].toString(); }
    QString workFile(const char* key) const { return m_folder.filePath(argument(key)); }
    QString importFile() const { return m_context.scratchFolder + '/' + argument("deltaFileName"); }
    void log(int number, const QString& text) const {
        m_context.log(Text::tr("EnterworksDiff step %1: %2").arg(QString::number(number), text));
    }

    std::optional<LastFullFile> usableLastFile() const {
        std::optional<LastFullFile> last = findLastFullFile(m_step, m_context);
        if (!last)
            return last;
        const auto opened = attempt([&] {
            const SourceFile file = openSourceFile(requestFor(*last));
            keyFieldsOf(file.reader->headers(), m_isBuiltIn ? m_key : QStringList(), last->path);
        });
        if (opened)
            return last;
        m_context.job.stopIfCancelled();
        const QString trouble = Text::tr("The file of load %1 cannot be compared with. %2")
                                    .arg(QString::number(last->load), opened.error().message());
        if (!m_context.isFull)
            fail(ErrorKind::Environment, {},
                 Text::tr("%1 A full run starts afresh, and deletes nothing.").arg(trouble));
        m_context.log(trouble);
        return std::nullopt;
    }

    OpenRequest requestFor(const LastFullFile& last) const {
        return {.path = last.path, .format = last.format, .hasDefinition = m_input.hasDefinition, .job = m_context.job};
    }

    // It holds a few rows of the feed, so a diff would remove all the others.
    PreparedFile passMendedExport(const std::optional<LastFullFile>& last, bool hasRows) const {
        m_context.log(Text::tr("EnterworksDiff passes on an export of bad rows as it is."));
        if (last)
            keepFullFile(m_step, requestFor(*last), false, m_context);
        if (hasRows)
            handOff([&](const QString& path) { copyFile(m_input.path, path); });
        return {m_input};
    }

    void failIfTargetWaits() const {
        if (!m_target.isEmpty() && QFileInfo::exists(m_context.workspace.path(m_target)))
            fail(ErrorKind::Environment, m_target,
                 Text::tr("The last delta has not been taken yet, and its changes would be lost if it were replaced."),
                 "targetFileName");
    }

    void fillWorkDirectory(const std::optional<LastFullFile>& last) const {
        const std::array names{"deltaFileName", "statFileName", "oldFileName", "newFileName"};
        for (const char* name : names) {
            if (QFileInfo(workFile(name)) == QFileInfo(m_input.path))
                fail(ErrorKind::Environment, m_input.path,
                     Text::tr("This is one of the work files, which each run replaces. Keep the source elsewhere."),
                     "workDirectory");
        }
        for (const char* name : names)
            removeFile(workFile(name));
        log(2, Text::tr("Removed the last run's files from %1.").arg(m_folder.path()));
        if (last)
            copyFile(last->path, workFile("oldFileName"));
        log(3,
            last ? Text::tr("The file of load %1 is now %2.").arg(QString::number(last->load), argument("oldFileName"))
                 : Text::tr("No applied load has left a file."));
        copyFile(keepFullFile(m_step, m_input, true, m_context), workFile("newFileName"));
        log(4, Text::tr("Copied the new file to %1.").arg(argument("newFileName")));
    }

    PreparedFile compare(const LastFullFile& last) const {
        log(6, Text::tr("Started the built-in diff, by %1.").arg(quotedList(m_key)));
        const QString staged = m_context.scratchFolder + ".differences";
        const FileDiff diff = compareFiles({.oldFile = requestFor(last),
                                            .newFile = m_input,
                                            .key = m_key,
                                            .ignore = textsOf(m_step.arguments["ignore"]),
                                            .deltaFile = workFile("deltaFileName"),
                                            .statisticsFile = workFile("statFileName"),
                                            .stagedFile = staged,
                                            .spillFolder = m_context.scratchFolder,
                                            .offer = last.offer},
                                           m_context.job);
        log(7, last.offer.everyRow
                   ? Text::tr("The diff is done. It offers every row, because %1.").arg(last.whyEveryRow)
                   : Text::tr("The diff is done. Bad rows of the last load that it offers again: %1.")
                         .arg(last.offer.oldLines.size()));
        PreparedFile delta{m_input};
        if (!m_context.isLastStep) {
            delta.request.path = importFile();
            delta.request.format = deltaFormat();
            return delta;
        }
        // CSV would lose a workbook's cell types, and the lines that a bad row is found by.
        delta.openRecords = [path = m_input.path, staged, diff] {
            return SourceFile{.input = std::make_shared<InputFile>(path),
                              .reader = openDelta(staged, diff.headers),
                              .format = diff.format};
        };
        return delta;
    }

    PreparedFile askService() const {
        const QString variable = argument("apiKeyEnv");
        if (!variable.isEmpty())
            m_context.workspace.seat().require({Permission::toSend(variable, QUrl(argument("baseUrl")).host())});
        const QString apiKey = variable.isEmpty() ? QString() : qEnvironmentVariable(qPrintable(variable));
        // The variable's name is not quoted, in case somebody typed the key in its place.
        if (!variable.isEmpty() && apiKey.isEmpty())
            fail(ErrorKind::Environment, m_step.place,
                 Text::tr("The environment variable that \"apiKeyEnv\" names is not set."), "apiKeyEnv");
        InfoLink service({QUrl(argument("baseUrl")), argument("appId"), apiKey,
                          m_step.arguments["timeoutMinutes"].toDouble(), m_step.arguments["pollSeconds"].toDouble()},
                         m_context.job);
        const QString jobId = service.start(argument("scenarioName"));
        log(6, Text::tr("The service runs the scenario %1 as job %2.").arg(quoted(argument("scenarioName")), jobId));
        const auto done = attempt([&] {
            service.waitFor(jobId,
                            [&](const QString& status) { log(7, Text::tr("The job is %1.").arg(quoted(status))); });
        });
        if (!done)
            log(8, Text::tr("The job did not complete."));
        valueOrFail(done);
        for (const char* name : {"deltaFileName", "statFileName"}) {
            if (!QFileInfo::exists(workFile(name)))
                fail(ErrorKind::Environment, workFile(name), Text::tr("The service did not write this file."), name);
        }
        // A delta of no bytes says that nothing changed, and a load needs the header to know that.
        if (QFileInfo(workFile("deltaFileName")).size() == 0)
            return emptyDelta();
        PreparedFile delta{m_input};
        delta.request.path = importFile();
        return delta;
    }

    PreparedFile emptyDelta() const {
        const DiffStatistics counts = readStatistics(workFile("statFileName"));
        if (counts.added + counts.updated + counts.deleted > 0)
            fail(ErrorKind::Environment, workFile("deltaFileName"),
                 Text::tr("The delta is empty, but the service's statistics count changes."));
        writeEmptyDelta(openSourceFile(m_input).reader->headers(), workFile("deltaFileName"));
        return {{.path = importFile(), .format = deltaFormat()}};
    }

    PreparedFile deliver(PreparedFile delta) const {
        log(8, Text::tr("The diff ended without an error."));
        copyFile(workFile("deltaFileName"), importFile());
        log(9, Text::tr("Copied %1 to the load's own folder.").arg(argument("deltaFileName")));
        handOff([&](const QString& path) { copyFile(importFile(), path); });
        const auto statistics = attempt([&] { return readStatistics(workFile("statFileName")); });
        if (!statistics)
            fail(ErrorKind::Environment, {}, statistics.error().message(), "statFileName");
        m_context.source().diff = *statistics;
        log(10, statistics->toText());
        log(11, Text::tr("Returned the delta."));
        log(12, m_context.file.table.isEmpty()
                    ? Text::tr("This entry has no table, so it loads nothing.")
                    : Text::tr("The delta goes on to be loaded into %1.").arg(m_context.file.table));
        return delta;
    }

    // If the load is not applied, its changes come again, so the file must not be seen before then.
    void handOff(const std::function<void(const QString&)>& write) const {
        if (m_target.isEmpty())
            return;
        const QFileInfo target(m_context.workspace.pathToWrite(m_target));
        const QString hidden = target.dir().filePath('.' + randomToken() + ".part");
        m_context.load.handOffs.push_back({hidden, target.filePath()});
        m_context.history.save(m_context.load);
        write(hidden);
        makeDurable(hidden);
        makeDurable(target.path());
    }

    const Step& m_step;
    const OpenRequest& m_input;
    const PreContext& m_context;
    QStringList m_key;
    bool m_isBuiltIn;
    QDir m_folder;
    QString m_target;
};

PreparedFile runEnterworksDiff(const Step& step, const OpenRequest& input, const PreContext& context) {
    return EnterworksDiff(step, input, context).run();
}

} // namespace

PreProcessor enterworksDiffPreProcessor() {
    return {.descriptor = enterworksDescriptor(),
            .run = runEnterworksDiff,
            .validate = validateEnterworksStep,
            .makesUpForDroppedLoads = true};
}

} // namespace studio
