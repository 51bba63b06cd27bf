#include "core/source/remote/fetched_files.h"

#include "core/base/json.h"
#include "core/source/remote/kept_arrivals.h"
#include "core/source/source.h"

#include <QDir>

namespace studio {
namespace {

constexpr int fetchedFilesVersion = 1;
const QString fetchedFilesNote = QStringLiteral("fetched files");

} // namespace

QJsonObject readNoteOfFetching(History& history, const QString& importName, const QString& topic, int version) {
    const QString note = history.store().note(importName, topic);
    if (note.isEmpty())
        return {};
    QJsonObject json = storedJsonObject(note);
    if (json.value("version") != version)
        fail(ErrorKind::Environment, {}, Text::tr("The list of fetched files needs a newer Import Studio."));
    return json;
}

FetchedFiles FetchedFiles::read(History& history, const QString& importName) {
    const QJsonObject json = readNoteOfFetching(history, importName, fetchedFilesNote, fetchedFilesVersion);
    FetchedFiles fetched;
    for (const QJsonValue one : json["files"].toArray())
        fetched.byEntry[one[0].toString()] = {one[1].toString(), one[2].toString(), textsOf(one[3]),
                                              one[4].toInteger()};
    for (const QJsonValue one : json["arriving"].toArray())
        fetched.arriving << ArrivingFile{one[0].toString(), one[1].toString(), one[2].toString()};
    return fetched;
}

void FetchedFiles::save(History& history, const QString& importName) const {
    QJsonArray files;
    for (auto one = byEntry.begin(); one != byEntry.end(); ++one)
        files.append(QJsonArray{one.key(), one->version, one->identity, QJsonArray::fromStringList(one->awaited),
                                one->goneSince});
    QJsonArray moves;
    for (const ArrivingFile& one : arriving)
        moves.append(QJsonArray{one.entry, one.path, one.name});
    const QString note =
        compactJson(QJsonObject{{"version", fetchedFilesVersion}, {"files", files}, {"arriving", moves}});
    history.inOneStep([&] { history.store().setNote(importName, fetchedFilesNote, note); });
}

void finishArrivals(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    KeptArrivals(workspace, history, importName).bring(job);
    FetchedFiles fetched = FetchedFiles::read(history, importName);
    if (fetched.arriving.isEmpty())
        return;
    // The hidden folder of the downloads outlasts this note, unless it is lost, or on another machine.
    const QString downloads = QDir::cleanPath(workspace.path(fetched.arriving.front().path) + "/..");
    const QString folder = workspace.folderToUse(QFileInfo(downloads).path());
    const bool areLost = !QFileInfo::exists(downloads);
    for (const ArrivingFile& file : std::exchange(fetched.arriving, {})) {
        job.reach("move a fetched file into the folder");
        if (const QString path = QDir::cleanPath(workspace.path(file.path)); QFileInfo::exists(path))
            addToFolderSource(folder, path, file.name);
        else if (areLost)
            fetched.byEntry.remove(file.entry);
    }
    if (!areLost)
        makeDurable(folder);
    job.reach("note that the fetched files have arrived");
    fetched.save(history, importName);
}

} // namespace studio
