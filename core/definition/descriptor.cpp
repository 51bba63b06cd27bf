#include "core/definition/descriptor.h"

#include "core/base/error.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace studio {
namespace {

QJsonArray argumentsToJson(const Settings& settings) {
    static const std::array typeNames{"text",    "path",   "expression", "sql",        "integer",    "number",
                                      "boolean", "choice", "scalar",     "textList",   "textOrList", "header",
                                      "list",    "map",    "object",     "objectList", "format",     "steps"};
    QJsonArray all;
    for (const Setting& setting : settings) {
        QJsonObject entry{{"name", setting.key},
                          {"type", typeNames.at(size_t(setting.type))},
                          {"label", setting.label},
                          {"description", setting.description},
                          {"required", setting.required}};
        entry.insert("default", setting.fallback);
        if (!setting.example.isEmpty())
            entry.insert("example", setting.example);
        if (!setting.choices.isEmpty())
            entry.insert("choices", QJsonArray::fromStringList(setting.choices));
        if (!setting.children.empty())
            entry.insert("arguments", argumentsToJson(setting.children));
        all << entry;
    }
    return all;
}

} // namespace

QJsonObject Descriptor::toJson() const {
    static const std::array kindNames{"format", "preProcessor", "manipulator", "postRowProcessor", "postProcessor"};
    QJsonObject json{{"kind", kindNames.at(size_t(kind))},
                     {"id", id},
                     {"displayName", displayName},
                     {"description", description},
                     {"arguments", argumentsToJson(arguments)}};
    if (kind == ExtensionKind::Manipulator) {
        json.insert("supportsIncrementals", supportsIncrementals);
        json.insert("deleteRecordsBypassManipulator", deleteRecordsBypassManipulator);
    }
    return json;
}

const Setting* findSetting(const Settings& settings, const QString& key) {
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found == settings.end() ? nullptr : &*found;
}

const Descriptor* findDescriptor(const Descriptors& all, ExtensionKind kind, const QString& id) {
    const auto found =
        std::ranges::find_if(all, [&](const Descriptor& one) { return one.kind == kind && one.id == id; });
    return found == all.end() ? nullptr : &*found;
}

QJsonObject withFallbacks(QJsonObject object, const Settings& settings) {
    for (const Setting& setting : settings) {
        if (!object.contains(setting.key))
            object.insert(setting.key, setting.fallback);
    }
    return object;
}

QJsonObject objectOf(const Setting& setting, const QJsonValue& value) {
    return value.isString() && !setting.shorthand.isEmpty() ? QJsonObject{{setting.shorthand, value}}
                                                            : value.toObject();
}

Settings settingsInside(const Setting& setting, const QJsonObject& object, const Descriptors& extensions) {
    const bool isFormat = setting.type == SettingType::Format;
    if (!isFormat && setting.type != SettingType::Steps)
        return setting.children;

    Settings inside{{.key = "type", .type = SettingType::Choice, .label = Text::tr("Type"), .required = !isFormat}};
    for (const Descriptor& extension : extensions) {
        if (extension.kind != (isFormat ? ExtensionKind::Format : setting.stepKind))
            continue;
        inside.front().choices << extension.id;
        const bool isChosen = object["type"] == extension.id;
        // Without a type the file's suffix decides, so any format's settings may be given.
        if (!isChosen && (!isFormat || object.contains("type")))
            continue;
        for (Setting argument : extension.arguments) {
            argument.required = argument.required && isChosen;
            if (findSetting(inside, argument.key) == nullptr)
                inside.push_back(std::move(argument));
        }
    }
    return inside;
}

} // namespace studio
