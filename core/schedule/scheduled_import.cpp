#include "core/schedule/scheduled_import.h"

#include "core/run/check.h"

namespace studio {
namespace {

bool namesASchedule(const QJsonObject& json) {
    const QJsonValue schedule = json["schedule"];
    return !schedule.isUndefined() && schedule != QJsonObject() && schedule["type"] != "manual";
}

} // namespace

ScheduledImport ScheduledImport::read(const Workspace& workspace, History& history, const QString& name) {
    ScheduledImport one{
        .name = name,
        .edited = workspace.definitions().version({DocumentKind::Import, name}).value_or(DocumentVersion()).edited,
        .definition = attempt([&] { return skimImport(workspace, name); })};
    if (one.definition) {
        one.operation = one.definition->operation;
        one.scheduleJson = one.definition->json.value("schedule").toObject();
        return one;
    }

    const Result<QJsonObject> written = attempt([&] { return workspace.readImport(name); });
    const QJsonObject last = history.lastDefinition(name).value("import").toObject();
    const QJsonObject json = written.value_or(last);
    const Result<Operation> operation = attempt([&] { return readOperation(json); });
    one.operation = operation.value_or(Operation{.isPaused = json["paused"].toBool()});
    one.scheduleJson = json["schedule"].toObject();
    // A mistyped "schedule" reads as none, so what the import last ran under counts too.
    one.hasLostSchedule =
        one.operation.schedule.type == ScheduleType::Manual &&
        (json.isEmpty() || namesASchedule(json) || (!json.contains("schedule") && namesASchedule(last)));
    return one;
}

bool ScheduledImport::isLate(History& history, const QDateTime& now) const {
    if (!operation.lateAfterHours || operation.isPaused)
        return false;
    QDateTime since = history.lastApplied(name).time;
    if (!since.isValid())
        since = history.firstStart(name);
    return double((since.isValid() ? since : edited).msecsTo(now)) > *operation.lateAfterHours * 3'600'000;
}

} // namespace studio
