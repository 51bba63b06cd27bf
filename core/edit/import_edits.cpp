#include "core/edit/import_edits.h"

#include <QJsonArray>

namespace studio {

QJsonObject newImport(const QString& name) {
    return {{"version", definitionVersion},
            {"name", name},
            {"files", QJsonArray{QJsonObject{{"table", name}}}},
            {"guards", QJsonObject{{"onFinding", "hold"}}}};
}

DefinitionEdit setConnection(const QString& name) {
    return [name](const WrittenImport& import) { return withValue(import, import.connection().path, name); };
}

DefinitionEdit setSubPlan(const QString& name) {
    return [name](const WrittenImport& import) { return withValue(import, import.subPlan().path, name); };
}

DefinitionEdit removeSchedule() {
    return
        [](const WrittenImport& import) { return withValue(import, import.schedule().path(), QJsonValue::Undefined); };
}

DefinitionEdit setTimeZone(const QString& zone) {
    return [zone](const WrittenImport& import) {
        return withValue(import, import.schedule().path() / "timeZone",
                         zone.isEmpty() ? QJsonValue(QJsonValue::Undefined) : zone);
    };
}

} // namespace studio
