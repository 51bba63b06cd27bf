#include "core/prepare/last_full_file.h"

#include "core/base/files.h"
#include "core/history/load_folder.h"
#include "core/history/source_files.h"

namespace studio {
namespace {

// Who got the earlier deltas. Anybody else needs a whole file first.
QString receiverOf(const Step& step, const FilePlan& file) {
    return file.table.isEmpty() ? "file " + step.arguments["targetFileName"].toString()
                                : "table " + file.table.toLower();
}

QString keptPath(const Workspace& workspace, const Load& load, size_t entry, const QString& name) {
    return keptFolderOf(workspace, load) + '/' + QString::number(entry) + '/' + name;
}

bool isTableAsLeft(const Load& last, const LoadFile& file, const PreContext& context) {
    // An undo replaces the table's token, and puts its rows back as the load before had left them.
    const auto undone = context.history.loadsWithStatus(LoadStatus::Undone, last.importName, 1);
    return (context.table.token == file.nextToken || (!undone.empty() && undone.front().id > last.id)) &&
           context.table.rows == file.rowsAfter();
}

// Returns why every row must be offered, or nothing.
QString offerBadRows(const Load& last, const QJsonObject& notes, const PreContext& context, DiffOffer& offer) {
    if (context.isFull)
        return Text::tr("a full run was asked for");
    if (notes["rules"] != context.table.rules)
        return Text::tr("the definition or a lookup has changed");
    for (size_t index = 0; index < last.files.size(); ++index) {
        if (last.files[index].table != context.file.table)
            continue;
        if (!isTableAsLeft(last, last.files[index], context))
            return Text::tr("the table is not as the last load left it");
        offer.oldLines += context.history.problems().badLines(last.id, int(index));
    }
    return offer.oldLines.isEmpty() || context.isLastStep
               ? QString()
               : Text::tr("the last load had bad rows, and a later pre-processor hides their lines");
}

} // namespace

std::optional<LastFullFile> findLastFullFile(const Step& step, const PreContext& context) {
    for (const Load& last : context.history.loadsWithStatus(LoadStatus::Applied, context.load.importName, 1)) {
        for (size_t entry = 0; entry < last.sources.size(); ++entry) {
            const QJsonObject notes = last.sources[entry].notes[step.type].toObject();
            if (notes["receiver"] != receiverOf(step, context.file) ||
                (!context.file.table.isEmpty() && last.connection != context.load.connection))
                continue;
            LastFullFile found{
                last.id,
                context.workspace.files().readable(keptPath(context.workspace, last, entry, notes["name"].toString())),
                notes["format"].toObject()};
            found.whyEveryRow = offerBadRows(last, notes, context, found.offer);
            found.offer.everyRow = !found.whyEveryRow.isEmpty();
            return found;
        }
    }
    return std::nullopt;
}

QString keepFullFile(const Step& step, const OpenRequest& file, bool describesTable, const PreContext& context) {
    const QString name = QFileInfo(file.path).fileName();
    QString path = keptPath(context.workspace, context.load, context.file.sourceAmong(context.load.leadCount()), name);
    copyFile(file.path, path);
    keepLoadFolder(context.workspace, context.load);
    context.source().notes[step.type] = QJsonObject{{"receiver", receiverOf(step, context.file)},
                                                    {"name", name},
                                                    {"format", file.format},
                                                    {"rules", describesTable ? context.table.rules : QString()}};
    return path;
}

} // namespace studio
