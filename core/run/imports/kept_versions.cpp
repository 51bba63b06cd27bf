#include "core/run/imports/kept_versions.h"

#include "core/base/json.h"
#include "core/run/check.h"

#include <QJsonArray>

namespace studio {

namespace {

const QString keptVersionsNote = QStringLiteral("versions");
constexpr int keptVersionsFormat = 1;

struct VersionList {
    std::vector<KeptVersion> versions;
    qint64 lastLoad = 0; // that was looked at

    static VersionList read(History& history, const QString& name) {
        const QString note = history.store().note(name, keptVersionsNote);
        const QJsonObject json = note.isEmpty() ? QJsonObject() : storedJsonObject(note);
        if (json["version"].toInt() > keptVersionsFormat)
            fail(ErrorKind::Environment, name, Text::tr("The versions of this import need a newer Import Studio."));
        VersionList list{.lastLoad = json["lastLoad"].toInteger()};
        for (const QJsonValue one : json["versions"].toArray())
            list.add(QDateTime::fromString(one["time"].toString(), Qt::ISODate), one["hash"].toString(),
                     one["afterLoad"].toInteger());
        return list;
    }

    void write(History& history, const QString& name) const {
        QJsonArray all;
        for (const KeptVersion& one : versions)
            all << QJsonObject{
                {"time", one.time.toUTC().toString(Qt::ISODate)}, {"hash", one.hash}, {"afterLoad", one.afterLoad}};
        history.store().setNote(
            name, keptVersionsNote,
            compactJson(QJsonObject{{"version", keptVersionsFormat}, {"lastLoad", lastLoad}, {"versions", all}}));
    }

    void add(const QDateTime& time, const QString& hash, qint64 afterLoad) {
        versions.push_back({int(versions.size()) + 1, time, hash, afterLoad});
    }
};

// A rename writes down the folder that the old name implied, so a version always spells it out.
QJsonObject versionOfSnapshot(QJsonObject snapshot) {
    QJsonObject json = withoutUrlQuery(snapshot.value("import").toObject());
    QJsonObject source = json.value("source").toObject();
    if (source.value("folder").toString().isEmpty())
        source["folder"] = defaultInboxOf(json.value("name").toString());
    json["source"] = source;
    json.remove("name");
    json.remove("paused");
    snapshot["import"] = json;
    return snapshot;
}

// Oldest first.
std::vector<Load> loadsSinceVersionsWereKept(History& history, const QString& name, qint64 lastLoad) {
    LoadFilter filter{.importName = name, .isReal = true, .hasDefinition = true, .limit = 1};
    std::vector<Load> loads = history.select(filter);
    while (std::ssize(loads) == filter.limit && loads.back().id > lastLoad) {
        filter.limit *= 8;
        loads = history.select(filter);
    }
    std::erase_if(loads, [&](const Load& load) { return load.id <= lastLoad; });
    std::ranges::reverse(loads);
    return loads;
}

// Returns whether it found a version.
bool catchUpVersions(const Workspace& workspace, History& history, const QString& name, VersionList& list, bool keeps) {
    const size_t known = list.versions.size();
    const auto add = [&](const QJsonObject& version, const QDateTime& time) {
        if (keeps)
            history.keepDefinition(hashOfSnapshot(version), version);
        list.add(time, hashOfSnapshot(version), list.lastLoad);
    };
    QString previous;
    for (const Load& load : loadsSinceVersionsWereKept(history, name, list.lastLoad)) {
        if (std::exchange(previous, load.definitionHash) != load.definitionHash) {
            const QJsonObject version = versionOfSnapshot(history.definition(load.definitionHash));
            if (std::ranges::count(list.versions, hashOfSnapshot(version), &KeptVersion::hash) == 0)
                add(version, load.started);
        }
        list.lastLoad = load.id;
    }
    const auto today = attempt([&] { return versionOfSnapshot(currentSnapshot(workspace, name)); });
    if (today && (list.versions.empty() || list.versions.back().hash != hashOfSnapshot(*today))) {
        const auto editedAt = [&](const DocumentId& id) {
            return workspace.definitions().version(id).value_or(DocumentVersion()).edited;
        };
        const QString subPlan = today->value("import")["subPlan"].toString();
        add(*today, std::max(editedAt(importDocument(name)),
                             subPlan.isEmpty() ? QDateTime() : editedAt(subPlanDocument(subPlan))));
    }
    return list.versions.size() > known;
}

} // namespace

std::vector<KeptVersion> keptVersions(const Workspace& workspace, History& history, const QString& importName) {
    // Mostly there is nothing new, and then nobody need wait for a turn to write.
    VersionList list = VersionList::read(history, importName);
    if (catchUpVersions(workspace, history, importName, list, false) && workspace.seat().role() != Role::Viewer)
        history.inOneStep([&] {
            list = VersionList::read(history, importName);
            catchUpVersions(workspace, history, importName, list, true);
            list.write(history, importName);
        });
    return list.versions;
}

int versionOfLoad(History& history, const std::vector<KeptVersion>& versions, const Load& load) {
    const QString hash = hashOfSnapshot(versionOfSnapshot(history.definition(load.definitionHash)));
    int number = 0;
    for (const KeptVersion& version : versions) {
        if (version.hash == hash && (number == 0 || version.afterLoad < load.id))
            number = version.number;
    }
    return number;
}

QStringList importsMadeOf(const Workspace& workspace, const DocumentId& id) {
    if (id.kind != DocumentKind::SubPlan)
        return id.kind == DocumentKind::Import ? QStringList{id.name} : QStringList();
    QStringList names = workspace.importNames();
    names.removeIf([&](const QString& name) {
        return attempt([&] { return workspace.readImport(name); }).value_or(QJsonObject()).value("subPlan") != id.name;
    });
    return names;
}

void writeKeepingVersions(const Workspace& workspace, const DocumentId& id, const QByteArray& bytes) {
    const QStringList names = importsMadeOf(workspace, id);
    History history(workspace);
    const auto keep = [&] {
        for (const QString& name : names)
            keptVersions(workspace, history, name);
    };
    keep();
    workspace.definitions().write(id, bytes);
    // It is saved, and whoever asks next keeps its version if that fails now.
    attempt(keep);
}

} // namespace studio
