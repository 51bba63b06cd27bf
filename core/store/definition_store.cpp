#include "core/store/definition_store.h"

namespace studio {

QString documentPath(const DocumentId& id) {
    switch (id.kind) {
    case DocumentKind::Import: return "imports/" + id.name + ".json";
    case DocumentKind::SubPlan: return "subplans/" + id.name + ".json";
    case DocumentKind::SharedCodes: return "lookups.json";
    case DocumentKind::Connections: return "connections.json";
    case DocumentKind::Timetable: return "schedule/" + id.name + ".json";
    case DocumentKind::Notices: return "notices.json";
    }
    return {};
}

QList<DocumentKind> documentKinds() {
    QList<DocumentKind> kinds;
    while (!documentPath({DocumentKind(kinds.size())}).isEmpty())
        kinds << DocumentKind(kinds.size());
    return kinds;
}

QList<DocumentId> DefinitionStore::all() const {
    QList<DocumentId> ids;
    for (const DocumentKind kind : documentKinds()) {
        for (const QString& name : documentPath({kind}).contains('/') ? names(kind) : QStringList{QString()}) {
            if (has({kind, name}))
                ids.push_back({kind, name});
        }
    }
    return ids;
}

} // namespace studio
