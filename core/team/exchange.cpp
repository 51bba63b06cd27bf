#include "core/team/exchange.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/notify/notice_rules.h"
#include "core/run/check.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/registry.h"
#include "core/target/connection_settings.h"

#include <QFileInfo>

namespace studio {
namespace {

// Losing it only makes the next put ask for a get.
QString seenVersionFile(const Workspace& workspace, const DocumentId& id) {
    return workspace.cacheFolder() + "/seen/" + documentPath(id) + ".hash";
}

QByteArray versionOfBytes(const QByteArray& bytes) {
    return hashOf(viewOf(bytes)).toHex().toLatin1();
}

DocumentId checkedDocument(const Workspace& workspace, DocumentKind kind, const QJsonObject& json,
                           const QString& path) {
    switch (kind) {
    case DocumentKind::Import: return importDocument(checkDefinition(workspace, json).name);
    case DocumentKind::SubPlan:
        validateSettings(json, subPlanSettings(), extensions());
        return subPlanDocument(QFileInfo(path).completeBaseName());
    case DocumentKind::SharedCodes: {
        Definition none;
        addSharedCodes(none, json);
        return sharedCodesDocument;
    }
    case DocumentKind::Connections:
        for (const QString& name : json.keys())
            validateConnection(json[name].toObject(), name);
        return connectionsDocument;
    case DocumentKind::Notices: noticeRulesOf(workspace, json); return noticesDocument;
    case DocumentKind::Timetable: break;
    }
    fail(ErrorKind::Usage, {}, Text::tr("Only a runner writes a timetable."));
}

void failIfEditedElsewhere(const Workspace& workspace, const DocumentId& id, const QByteArray& stored) {
    QFile seen(seenVersionFile(workspace, id));
    const bool wasSeen = seen.open(QIODevice::ReadOnly);
    if (!wasSeen || seen.readAll() != versionOfBytes(stored))
        fail(ErrorKind::Input, documentPath(id),
             wasSeen
                 ? Text::tr("It has been edited since this seat got it. Get it again and redo your edit, or give "
                            "--force to overwrite theirs.")
                 : Text::tr("It exists, and this seat has not got it. Get it first, or give --force to replace it."));
}

} // namespace

const QMap<QString, DocumentKind>& editedKinds() {
    static const QMap<QString, DocumentKind> kinds{{"import", DocumentKind::Import},
                                                   {"subplan", DocumentKind::SubPlan},
                                                   {"lookups", DocumentKind::SharedCodes},
                                                   {"connections", DocumentKind::Connections},
                                                   {"notices", DocumentKind::Notices}};
    return kinds;
}

QByteArray getDocument(const Workspace& workspace, const DocumentId& id) {
    const std::optional<QByteArray> bytes = workspace.definitions().read(id);
    if (!bytes)
        fail(ErrorKind::Usage, {}, Text::tr("The workspace has no %1.").arg(documentPath(id)));
    saveWholeFile(seenVersionFile(workspace, id), versionOfBytes(*bytes));
    return *bytes;
}

DocumentId putDocument(const Workspace& workspace, DocumentKind kind, const QString& path, bool isForced) {
    const QByteArray bytes = readWholeFile(path);
    DocumentId id = checkedDocument(workspace, kind, parseJsonObject(bytes, path), path);
    const Lock editing = workspace.lockForEditing();
    const std::optional<QByteArray> stored = workspace.definitions().read(id);
    if (stored && stored != bytes && !isForced)
        failIfEditedElsewhere(workspace, id, *stored);
    if (stored != bytes)
        writeKeepingVersions(workspace, id, bytes);
    saveWholeFile(seenVersionFile(workspace, id), versionOfBytes(bytes));
    return id;
}

} // namespace studio
