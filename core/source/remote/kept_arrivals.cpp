#include "core/source/remote/kept_arrivals.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/history/load_folder.h"
#include "core/source/source.h"

#include <QDir>
#include <QJsonArray>

namespace studio {
namespace {

const QString keptArrivalsNote = QStringLiteral("kept arrivals");
constexpr int keptArrivalsVersion = 1;

struct KeptArrival {
    QString key; // empty once a load has taken it
    QString name;
    QString stamp;
    QStringList seats; // that may have a copy

    bool is(const LoadSource& source) const { return name == source.name() && stamp == source.stamp; }
    bool operator==(const KeptArrival&) const = default;
};

QList<KeptArrival> readKeptArrivals(History& history, const QString& importName) {
    const QString note = history.store().note(importName, keptArrivalsNote);
    QList<KeptArrival> all;
    if (note.isEmpty())
        return all;
    const QJsonObject json = storedJsonObject(note);
    if (json["version"] != keptArrivalsVersion)
        fail(ErrorKind::Environment, {}, Text::tr("The list of fetched files needs a newer Import Studio."));
    for (const QJsonValue one : json["files"].toArray())
        all.push_back({one[0].toString(), one[1].toString().section('/', -1), one[2].toString(), textsOf(one[3])});
    return all;
}

void saveKeptArrivals(History& history, const QString& importName, const QList<KeptArrival>& all) {
    QJsonArray files;
    for (const KeptArrival& one : all) {
        if (!one.key.isEmpty() || !one.seats.isEmpty())
            files.append(QJsonArray{one.key, one.name, one.stamp, QJsonArray::fromStringList(one.seats)});
    }
    history.inOneStep([&] {
        history.store().setNote(
            importName, keptArrivalsNote,
            files.isEmpty() ? QString() : compactJson(QJsonObject{{"version", keptArrivalsVersion}, {"files", files}}));
    });
}

// Paths by stamp and name.
QHash<QString, QString> filesWaitingIn(const QString& folder) {
    QHash<QString, QString> paths;
    for (const OfferedFile& file : openSource(folder)->list().value_or(std::vector<OfferedFile>()))
        paths[file.stamp() + file.name] =
            folder + '/' + QString::fromUtf8(QByteArray::fromPercentEncoding(file.entry.toLatin1()));
    return paths;
}

void copyIntoFolder(const FileStore& files, const KeptArrival& arrival, const QString& folder) {
    const QString draft = folder + "/.bringing/" + arrival.key.section('/', -1);
    files.copyOut(arrival.key, draft);
    addToFolderSource(folder, draft, arrival.name);
    QDir(folder + "/.bringing").removeRecursively();
}

} // namespace

void keepArrivals(const Workspace& workspace, History& history, const QString& importName, FetchedFiles& fetched) {
    QList<KeptArrival> all = readKeptArrivals(history, importName);
    for (const ArrivingFile& file : std::exchange(fetched.arriving, {})) {
        const QFileInfo download(workspace.path(file.path));
        all.push_back({keptArrivalsKey(importName) + '/' + randomToken(), file.name, stampOf(download)});
        workspace.files().keepFrom(download.filePath(), all.back().key);
    }
    history.inOneStep([&] {
        saveKeptArrivals(history, importName, all);
        fetched.save(history, importName);
    });
}

void bringKeptArrivals(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    const QList<KeptArrival> before = readKeptArrivals(history, importName);
    if (before.isEmpty())
        return;
    const QString folder =
        workspace.folderToUse(placeOfSource(workspace, readOperation(workspace.readImport(importName))));
    if (workspace.holds(folder))
        makeFolder(folder);
    else if (!QFileInfo::exists(folder))
        failWithSystemError(folder, ENOENT);
    const QHash<QString, QString> present = filesWaitingIn(folder);
    const auto isHere = [&](const QString& seat) { return workspace.seat().is(seat); };
    QList<KeptArrival> all = before;
    QStringList spent = workspace.files().keysUnder(keptArrivalsKey(importName));
    for (KeptArrival& one : all) {
        spent.removeAll(one.key);
        if (one.key.isEmpty() && one.seats.removeIf(isHere) > 0 && present.contains(one.stamp + one.name)) {
            removeFile(present[one.stamp + one.name]);
            makeDurable(folder);
        } else if (!one.key.isEmpty() && std::ranges::none_of(one.seats, isHere)) {
            one.seats << workspace.seat().id();
        }
    }
    // The seat is noted before it has a copy, since one that nobody knew of would be loaded a second time.
    job.reach("note who has the fetched files");
    if (all != before)
        saveKeptArrivals(history, importName, all);
    for (const KeptArrival& one : all) {
        job.stopIfCancelled();
        if (!one.key.isEmpty() && !present.contains(one.stamp + one.name))
            copyIntoFolder(workspace.files(), one, folder);
    }
    for (const QString& key : spent)
        workspace.files().remove(key);
}

void noteArrivalsTaken(History& history, const Load& load) {
    const QList<KeptArrival> before = readKeptArrivals(history, load.importName);
    QList<KeptArrival> all = before;
    for (KeptArrival& one : all) {
        if (std::ranges::any_of(load.sources,
                                [&](const LoadSource& source) { return source.isInInbox && one.is(source); }))
            one.key.clear();
    }
    if (all != before)
        saveKeptArrivals(history, load.importName, all);
}

bool isKeptArrival(History& history, const QString& importName, const LoadSource& source) {
    return std::ranges::any_of(readKeptArrivals(history, importName),
                               [&](const KeptArrival& one) { return one.is(source); });
}

bool hasArrivalsElsewhere(const Workspace& workspace, History& history, const QString& importName) {
    return std::ranges::any_of(readKeptArrivals(history, importName), [&](const KeptArrival& one) {
        return !one.key.isEmpty() && !one.seats.contains(workspace.seat().id());
    });
}

QString keptArrivalsKey(const QString& importName) {
    return loadKey(0) + "/fetched/" + importName;
}

} // namespace studio
