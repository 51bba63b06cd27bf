// A definition, from its text to compiled rules and its next run times. Nothing that it names is opened or run.
#include "core/base/json.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/run/check.h"
#include "core/run/registry.h"
#include "core/schedule/next_run.h"
#include "tests/fuzz/target.h"

#include <QJsonDocument>

namespace studio::fuzz {
namespace {

const Descriptors& allExtensions() {
    static const Descriptors all = extensions();
    return all;
}

void runDefinition(const QByteArray& input) {
    Definition definition;
    if (!succeeds(ErrorKind::Definition,
                  [&] { definition = checkDefinition(Workspace(scratch().path()), parseJsonObject(input, "in")); }))
        return;
    const QByteArray saved = formatSettings(definition.json, importSettings(), allExtensions());
    require(parseJsonObject(saved, "saved") == definition.json, "saving a definition does not change it");

    const Schedule& schedule = definition.operation.schedule;
    require(!describeSchedule(schedule).isEmpty(), "a schedule can be described");
    // The night on which Europe's clocks go forward.
    QDateTime last({2026, 3, 29}, {0, 30}, Qt::UTC);
    for (const QDateTime& next : nextRuns(schedule, last, 3))
        require(next > std::exchange(last, next), "each run comes after the one before");
}

QByteArrayList definitionSeeds() {
    QByteArrayList seeds = filesUnder("resources/demo/imports", "*.json");
    const auto add = [&](const QByteArray& file, const QByteArray& top) {
        seeds << QByteArray("{'version':1,'name':'t','files':[{'table':'t','key':['id'],'columns':[{'name':'id'},"
                            "{'name':'n','type':'decimal','expression':'id*2'}]" +
                            file + "}]" + top + '}')
                     .replace('\'', '"');
    };
    add(",'format':{'type':'fixed','fields':[{'name':'id','start':1,'width':2}]}",
        ",'schedule':{'type':'daily','at':'02:30','days':['mon'],'timeZone':'Europe/Berlin'}");
    add(",'mode':'delta','preProcessors':[{'type':'EnterworksDiff','workDirectory':'w'}]",
        ",'schedule':{'type':'interval','minutes':5,'between':['22:00','06:00']}");
    add(",'format':{'type':'xml','records':'a/b'}", ",'schedule':{'type':'monthly','at':'02:30','day':31}");
    add(",'manipulators':[{'type':'filter','expression':'id>0'}]",
        ",'postProcessors':[{'type':'sql','sql':'SELECT :load'}]");
    return seeds;
}

template <class List>
auto anyOf(const List& list, Random& random) {
    return list[random() % list.size()];
}

QJsonValue changedValue(const QJsonValue& value, const Setting& setting, Random& random);

// Changes one of the settings that the object has or may have.
QJsonObject changedObject(QJsonObject object, const Settings& settings, Random& random) {
    if (settings.empty())
        return object;
    const Setting* present = object.isEmpty() ? nullptr : findSetting(settings, anyOf(object.keys(), random));
    const Setting setting = present != nullptr && random() % 2 == 0 ? *present : anyOf(settings, random);
    if (random() % 12 == 0)
        object.remove(setting.key);
    else
        object.insert(setting.key, changedValue(object.value(setting.key), setting, random));
    return object;
}

QJsonValue anyText(const QJsonValue& value, const Setting& setting, Random& random) {
    if (value.isString() && random() % 2 == 0)
        return QString::fromUtf8(mutatedBytes(value.toString().toUtf8()));
    return anyOf(setting.choices.isEmpty() ? QStringList{setting.example, "id", "n", "", "d/M/yy"} : setting.choices,
                 random);
}

QJsonValue changedValue(const QJsonValue& value, const Setting& setting, Random& random) {
    const auto inside = [&](const QJsonValue& entry) -> QJsonValue {
        QJsonObject object =
            changedObject(entry.toObject(), settingsInside(setting, entry.toObject(), allExtensions()), random);
        for (const Setting& child : settingsInside(setting, object, allExtensions())) {
            if (child.required && !object.contains(child.key))
                object.insert(child.key, changedValue({}, child, random));
        }
        return object;
    };
    const auto withChangedEntry = [&](const auto& change) {
        QJsonArray list = value.toArray();
        const qsizetype index = random() % 4 == 0 || list.isEmpty() ? list.size() : qsizetype(random() % list.size());
        if (index == list.size())
            list.append(QJsonValue());
        list[index] = change(list.at(index));
        return list;
    };
    const auto text = [&](const QJsonValue& entry) { return anyText(entry, setting, random); };
    const std::array numbers{setting.minimum, setting.maximum, 1.0, 7.0, 0.5, -1.0, 1e-300, 1e19};
    if (random() % 16 == 0)
        return anyOf(std::array<QJsonValue, 5>{QJsonValue(), true, anyOf(numbers, random), QJsonArray(), QJsonObject()},
                     random);
    switch (setting.type) {
    case SettingType::Object:
    case SettingType::Format: return inside(value);
    case SettingType::ObjectList:
    case SettingType::Steps: return withChangedEntry(inside);
    case SettingType::TextList:
    case SettingType::ScalarList: return withChangedEntry(text);
    case SettingType::Integer:
    case SettingType::Number: return anyOf(numbers, random);
    case SettingType::Boolean: return !value.toBool();
    default: return text(value);
    }
}

// Follows the declared settings, so a new one is fuzzed with no change here.
QByteArray mutateDefinition(const QByteArray& input, Random& random) {
    const QJsonDocument document = QJsonDocument::fromJson(input);
    if (!document.isObject())
        return mutatedBytes(input);
    QJsonObject json = document.object();
    // Most settings lie under this one.
    if (random() % 2 == 0)
        json["files"] = changedValue(json.value("files"), *findSetting(importSettings(), "files"), random);
    else
        json = changedObject(json, importSettings(), random);
    return compactJson(json).toUtf8();
}

QByteArrayList definitionWords() {
    return {"known('orders', id)",
            "lookup('countries', id)",
            "/*",
            "--",
            ":load",
            "?1",
            "[id]",
            "\\u0000",
            "\\ud800",
            "%1"};
}

} // namespace

Target definitionTarget() {
    return {"definition", runDefinition, definitionSeeds, definitionWords, mutateDefinition};
}

} // namespace studio::fuzz
