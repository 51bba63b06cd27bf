#include "core/edit/guard_edits.h"

#include <QJsonArray>

namespace studio {

DefinitionEdit ignoreFinding(const QString& kind, const QString& column) {
    QJsonObject entry{{"kind", kind}};
    if (!column.isEmpty())
        entry["column"] = column;
    return [entry](const WrittenImport& import) {
        const JsonPath path = import.guards().path() / "ignoreFindings";
        const QJsonValue list = path.in(import.json());
        return list.toArray().contains(entry) ? import.json() : withValue(import, path, listWith(list, entry));
    };
}

} // namespace studio
