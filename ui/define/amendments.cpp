#include "ui/define/amendments.h"

#include "core/definition/operation.h"
#include "core/infer/proposal.h"
#include "core/read/source_file.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace studio {
namespace {

void keepOnly(QJsonObject& object, const QStringList& keys) {
    for (const QString& key : object.keys()) {
        if (key != "type" && !keys.contains(key))
            object.remove(key);
    }
}

void fitScheduleToType(QJsonObject& schedule) {
    const QStringList keys = scheduleKeysOf(schedule["type"].toString("manual"));
    const QJsonObject starters{{"at", "02:30"}, {"minutes", 60}, {"day", 1}};
    for (const QString& key : starters.keys()) {
        if (!schedule.contains(key))
            schedule[key] = starters[key];
    }
    keepOnly(schedule, keys);
}

void fitFormatToType(QJsonObject& format) {
    for (const Format& known : formats()) {
        if (format.value("type") != known.descriptor.id)
            continue;
        QStringList keys;
        for (const Setting& setting : known.descriptor.arguments)
            keys << setting.key;
        keepOnly(format, keys);
    }
}

void fitColumnToType(QJsonObject& column) {
    const QString type = column.value("type").toString();
    if (type != "decimal")
        column.remove("scale");
    if (type != "integer" && !column.contains("scale"))
        column.remove("round");
    if (!type.startsWith("date"))
        column.remove("format");
}

qsizetype indexOfDiff(const QJsonArray& steps) {
    const auto found = std::find_if(steps.begin(), steps.end(),
                                    [](const QJsonValue& step) { return step["type"] == "EnterworksDiff"; });
    return found == steps.end() ? -1 : found - steps.begin();
}

// EnterworksDiff gives a delta. Without it the files are whole again, and mode delta would never delete.
void fitFileToDiff(QJsonObject& file, const QJsonArray& earlierSteps, const QString& importName) {
    QJsonArray steps = file.value("preProcessors").toArray();
    const qsizetype index = indexOfDiff(steps);
    if (index < 0 && indexOfDiff(earlierSteps) >= 0 && file.value("mode") == "delta")
        file.remove("mode");
    if (index < 0 || indexOfDiff(earlierSteps) >= 0)
        return;
    QJsonObject step = steps[index].toObject();
    step["workDirectory"] = ("work/" + importName + '/' + file.value("table").toString());
    steps[index] = step;
    file["preProcessors"] = steps;
    if (file.contains("table") && file.value("mode").toString("sync") == "sync")
        file["mode"] = "delta";
}

} // namespace

void amendDefinition(const JsonPath& path, const QJsonValue& oldValue, QJsonObject& edited) {
    static const QRegularExpression indexes(R"(\[\d+\])");
    const QString setting = path.place().remove(indexes);
    const QJsonValue value = path.in(edited);
    const auto change = [&](const JsonPath& at, const std::function<void(QJsonObject&)>& how) {
        QJsonObject object = at.in(edited).toObject();
        how(object);
        edited = at.replaced(edited, object.isEmpty() ? QJsonValue(QJsonValue::Undefined) : object).toObject();
    };
    const auto drop = [&](const char* key) {
        edited = (path.parent() / key).replaced(edited, QJsonValue::Undefined).toObject();
    };

    if (setting == "schedule.type") {
        change(path.parent(), fitScheduleToType);
    } else if (setting == "files.format.type" || setting == "format.type") {
        change(path.parent(), fitFormatToType);
    } else if (setting == "files.columns.type") {
        change(path.parent(), fitColumnToType);
    } else if (setting == "files.columns.expression" && !value.isUndefined()) {
        drop("from");
    } else if (setting == "files.columns.from" && !value.isUndefined()) {
        drop("expression");
    } else if (setting == "files.preProcessors") {
        change(path.parent(),
               [&](QJsonObject& file) { fitFileToDiff(file, oldValue.toArray(), edited.value("name").toString()); });
    } else if (setting == "files.mode" && (value == "append" || value == "replace")) {
        drop("key");
        drop("markDeleted");
    } else if (setting == "files.columns.name") {
        // Without "from", the name also said which header to read.
        change(path.parent(), [&](QJsonObject& column) {
            if (!column.contains("from") && !column.contains("expression") && oldValue.isString())
                column["from"] = oldValue;
        });
        change(path.parent().parent().parent(), [&](QJsonObject& file) {
            QStringList key = file.value("key").toVariant().toStringList();
            if (const qsizetype part = key.indexOf(oldValue.toString()); part >= 0) {
                key[part] = value.toString();
                file["key"] = QJsonArray::fromStringList(key);
            }
        });
    } else if (setting == "name") {
        change(JsonPath() / "files" / 0, [&](QJsonObject& file) {
            if (file.value("table") == snakeCase(oldValue.toString()))
                file["table"] = snakeCase(value.toString());
        });
    }
}

} // namespace studio
