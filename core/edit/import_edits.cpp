#include "core/edit/import_edits.h"

#include <QJsonArray>

namespace studio {
namespace {

DefinitionEdit setInSchedule(const QString& key, const QString& text) {
    return [=](const WrittenImport& import) {
        return withValue(import, import.schedule().path() / key,
                         text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : text);
    };
}

} // namespace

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

DefinitionEdit setScheduleType(ScheduleType type) {
    const QStringList& names = findSetting(scheduleSettings(), "type")->choices;
    return setInSchedule("type", type == ScheduleType::Manual ? QString() : names[int(type)]);
}

DefinitionEdit removeSchedule() {
    return
        [](const WrittenImport& import) { return withValue(import, import.schedule().path(), QJsonValue::Undefined); };
}

DefinitionEdit setTimeZone(const QString& zone) {
    return setInSchedule("timeZone", zone);
}

} // namespace studio
