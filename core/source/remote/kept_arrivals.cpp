#include "core/source/remote/kept_arrivals.h"

#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/history/load_folder.h"

#include <QJsonArray>

namespace studio {
namespace {

const QString keptArrivalsNote = QStringLiteral("kept arrivals");
constexpr int keptArrivalsVersion = 1;

// Whoever can write the store must not reach beyond a seat's folder.
QString lastNameIn(const QJsonValue& stored) {
    return stored.toString().section('/', -1);
}

} // namespace

KeptArrivals::KeptArrivals(const Workspace& workspace, History& history, QString importName)
    : m_workspace(workspace), m_history(history), m_importName(std::move(importName)) {
    const QJsonObject json = readNoteOfFetching(history, m_importName, keptArrivalsNote, keptArrivalsVersion);
    m_token = lastNameIn(json["token"]);
    for (const QJsonValue one : json["files"].toArray())
        m_waiting.push_back({lastNameIn(one[0]), lastNameIn(one[1]), one[2].toString()});
}

void KeptArrivals::keep(FetchedFiles& fetched) {
    // It is noted first, so that what a crash leaves in the store can be found.
    if (m_token.isEmpty() && !fetched.arriving.isEmpty()) {
        m_token = randomToken();
        save();
    }
    for (const ArrivingFile& file : std::exchange(fetched.arriving, {}))
        add(m_workspace.path(file.path), file.name);
    m_history.inOneStep([&] {
        save();
        fetched.save(m_history, m_importName);
    });
}

void KeptArrivals::adopt(const QString& folder, const std::vector<OfferedFile>& files) {
    if (files.empty())
        return;
    removeFiles();
    m_waiting.clear();
    // With a new one, the folder's records mean nothing to the old workspace if the sharing fails.
    m_token = randomToken();
    const BroughtFiles brought(folder, m_token);
    for (const OfferedFile& file : files) {
        add(pathInFolder(folder, file), file.name);
        brought.note(m_waiting.back());
    }
    save();
}

void KeptArrivals::bring(const Job& job) {
    if (m_token.isEmpty())
        return;
    const QString place = m_workspace.folderToUse(folder());
    // Elsewhere, an absent folder may be a share that is not mounted.
    if (m_workspace.holds(place))
        makeFolder(place);
    else if (!m_waiting.isEmpty() && !QFileInfo::exists(place))
        failWithSystemError(place, ENOENT);
    BroughtFiles brought(place, m_token);
    withdrawRemoved(brought);
    dropCopies(brought, job);
    QStringList spent = m_workspace.files().keysUnder(keyOf());
    for (const KeptArrival& one : m_waiting) {
        job.stopIfCancelled();
        brought.bring(one, m_workspace.files(), keyOf(one.id), job);
        spent.removeOne(keyOf(one.id));
    }
    for (const QString& key : spent)
        m_workspace.files().remove(key);
}

void KeptArrivals::dropTakenCopies(const Job& job) const {
    BroughtFiles brought(m_workspace.folderToUse(folder()), m_token);
    dropCopies(brought, job);
}

QList<size_t> KeptArrivals::noteTaken(const Load& load) {
    QList<size_t> entries;
    for (size_t entry = 0; entry < load.sources.size(); ++entry) {
        const LoadSource& source = load.sources[entry];
        const auto isIt = [&](const KeptArrival& one) {
            return one.name == source.name() && one.stamp == source.stamp;
        };
        if (source.isInInbox && m_waiting.removeIf(isIt) > 0)
            entries << entry;
    }
    if (!entries.isEmpty())
        save();
    return entries;
}

void KeptArrivals::removeFiles() const {
    if (!m_token.isEmpty())
        m_workspace.files().remove(keyOf());
}

bool KeptArrivals::areMissingHere() const {
    if (m_waiting.isEmpty())
        return false;
    const auto hasAll = attempt([this] {
        const BroughtFiles brought(m_workspace.folderToUse(folder()), m_token);
        return std::ranges::all_of(m_waiting, [&](const KeptArrival& one) { return brought.has(one); });
    });
    return !hasAll.value_or(false);
}

QString KeptArrivals::folder() const {
    return placeOfSource(m_workspace, readOperation(m_workspace.readImport(m_importName)));
}

QString KeptArrivals::keyOf(const QString& id) const {
    return loadKey(0) + "/fetched/" + m_token + (id.isEmpty() ? id : '/' + id);
}

void KeptArrivals::add(const QString& path, const QString& name) {
    m_waiting.push_back({randomToken(), name, stampOf(QFileInfo(path))});
    m_workspace.files().keepFrom(path, keyOf(m_waiting.back().id));
}

void KeptArrivals::save() const {
    if (m_token.isEmpty())
        return;
    QJsonArray files;
    for (const KeptArrival& one : m_waiting)
        files.append(QJsonArray{one.id, one.name, one.stamp});
    const QString note =
        compactJson(QJsonObject{{"version", keptArrivalsVersion}, {"token", m_token}, {"files", files}});
    m_history.inOneStep([&] { m_history.store().setNote(m_importName, keptArrivalsNote, note); });
}

void KeptArrivals::dropCopies(BroughtFiles& brought, const Job& job) const {
    QStringList ids = brought.ids();
    for (const KeptArrival& one : m_waiting)
        ids.removeOne(one.id);
    if (ids.isEmpty())
        return;
    // To a seat that was frozen, what another has fetched since would look taken.
    m_workspace.locks().confirm();
    brought.drop(ids, job);
}

void KeptArrivals::withdrawRemoved(const BroughtFiles& brought) {
    QStringList names;
    for (const KeptArrival& one : std::exchange(m_waiting, {})) {
        if (brought.wasRemoved(one))
            names << one.name;
        else
            m_waiting << one;
    }
    if (names.isEmpty())
        return;
    m_history.inOneStep([&] {
        save();
        if (const qint64 latest = m_history.latestLoad(m_importName); latest > 0)
            m_history.log(latest, Text::tr("Somebody removed these fetched files from the folder, so no seat will load "
                                           "them: %1.")
                                      .arg(names.join(", ")));
    });
}

} // namespace studio
