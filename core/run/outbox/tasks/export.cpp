// Runs a post-processor that follows the commit. Its file is drafted first, so that a second try adds nothing twice.
#include "core/base/files.h"
#include "core/run/apply/processors.h"
#include "core/run/check.h"
#include "core/run/commit/own_database.h"
#include "core/run/outbox/task.h"
#include "core/source/source.h"
#include "core/write/formatter.h"

#include <QDir>

namespace studio {
namespace {

QString exportPathOf(const Step& step) {
    return step.arguments["path"].toString();
}

class ExportTask : public Task {
public:
    ExportTask(size_t index, QString path) : m_index(index), m_path(std::move(path)) {}
    explicit ExportTask(const QJsonObject& details)
        : m_index(size_t(details["index"].toInt())), m_path(details["path"].toString()),
          m_offset(details["offset"].toInteger(-1)) {}

    QJsonObject details() const override { return {{"index", int(m_index)}, {"path", m_path}, {"offset", m_offset}}; }
    QString title(const Load&) const override { return Text::tr("Export to %1").arg(m_path); }
    QString lane(const Load&) const override { return m_path; }

    QString fedFile(const Workspace& workspace, const Load&) const override {
        const QString folder = QDir::cleanPath(workspace.path(m_path) + "/..");
        const auto takesFromIt = [&](const QString& name) {
            return attempt([&] { return placeOfSource(workspace, readOperation(workspace.readImport(name))); }) ==
                   folder;
        };
        return std::ranges::any_of(workspace.importNames(), takesFromIt) ? workspace.path(m_path) : QString();
    }

    QString run(const TaskContext& context) override {
        const Load load = context.load();
        const QString draftKey = context.scratchKey() + "/draft";
        if (m_offset >= 0 && finishWriting(context, context.workspace.files().fetch(draftKey)))
            return {};
        const Definition definition = definitionOfLoad(context.workspace, context.history, load);
        const std::optional<Step> step =
            load.status == LoadStatus::Applied ? stepToday(context, definition) : std::nullopt;
        if (!step) {
            context.log(Text::tr("The export to %1 is no longer wanted.").arg(m_path));
            return {};
        }
        const Connection connection(context.workspace, load.connection);
        const RunContext run{context.workspace, context.history, definition, connection, context.job};
        const auto stager = connection.open(context.job);
        failUnlessOwnDatabase(context.history, connection, *stager, load);
        runPostProcessor(run, *stager, load, *step, [&](RowCursor& rows, const QString& path, WriteMode mode) {
            return write(context, draftKey, rows, path, mode);
        });
        return {};
    }

private:
    // Today's settings count, so that mending a query or a path delivers what is owed. Null if it was taken out.
    std::optional<Step> stepToday(const TaskContext& context, const Definition& then) const {
        const Result<Definition> today =
            attempt([&] { return skimImport(context.workspace, context.record.importName); });
        const Step& own = then.postProcessors.at(m_index);
        if (!today)
            return own;
        const std::vector<Step>& steps = today->postProcessors;
        const auto isAt = [&](const Step& step, const QString& path) {
            return step.type == own.type && exportPathOf(step) == path;
        };
        if (m_index < steps.size() && steps[m_index].type == own.type) {
            const QString path = exportPathOf(steps[m_index]);
            if (path == exportPathOf(own) ||
                std::ranges::none_of(then.postProcessors, [&](const Step& step) { return isAt(step, path); }))
                return steps[m_index];
        }
        const auto moved = std::ranges::find_if(steps, [&](const Step& step) { return isAt(step, exportPathOf(own)); });
        return moved == steps.end() ? std::nullopt : std::optional(*moved);
    }

    Lock lockFile(const TaskContext& context) const {
        return context.workspace.locks().take("export " + QDir::cleanPath(context.workspace.path(m_path)), context.job,
                                              Text::tr("Waiting for another export to this file"));
    }

    qint64 write(const TaskContext& context, const QString& draftKey, RowCursor& rows, const QString& path,
                 WriteMode mode) {
        const QString target = context.workspace.pathToWrite(m_path = path);
        if (mode == WriteMode::Overwrite)
            return writeRows(rows, target, mode, {}, context.job);
        const Lock lock = lockFile(context);
        if (std::exchange(m_offset, -1) >= 0)
            context.noteProgress(details());
        const FileSink sink(target, context.workspace.files().placeFor(draftKey));
        const qint64 count = writeRows(rows, sink, mode, {}, context.job);
        context.workspace.files().keep(draftKey);
        context.job.reach("note the draft of an export");
        m_offset = sink.offsetOfDraft(mode);
        context.noteProgress(details());
        context.job.reach("write an export");
        sink.deliverDraft(m_offset);
        return count;
    }

    bool finishWriting(const TaskContext& context, const QString& draft) const {
        const Lock lock = lockFile(context);
        return FileSink(context.workspace.pathToWrite(m_path), draft).finishDelivery(m_offset);
    }

    size_t m_index; // among the post-processors that the load ran under
    QString m_path;
    qint64 m_offset = -1; // where in the file the draft goes; negative until there is one
};

Tasks planExports(const LoadChange& change) {
    Tasks tasks;
    if (change.load.status != LoadStatus::Applied)
        return tasks;
    const std::vector<Step> steps =
        definitionOfSnapshot(change.history.definition(change.load.definitionHash)).postProcessors;
    for (size_t index = 0; index < steps.size(); ++index) {
        if (stageOf(steps[index]) == PostStage::AfterCommit)
            tasks.push_back(std::make_unique<ExportTask>(index, exportPathOf(steps[index])));
    }
    return tasks;
}

} // namespace

TaskKind exportTaskKind() {
    return {.id = "export",
            .failure = Text::tr("The load was applied, but an export failed. %1"),
            .plan = planExports,
            .read = readTask<ExportTask>};
}

} // namespace studio
