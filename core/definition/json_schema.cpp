#include "core/definition/json_schema.h"

#include <QJsonArray>

namespace studio {
namespace {

QJsonObject ofType(const QJsonValue& type) {
    return {{"type", type}};
}

QJsonObject listOf(const QJsonObject& items) {
    return {{"type", "array"}, {"items", items}};
}

QJsonObject anyOf(const QJsonArray& schemas) {
    return {{"anyOf", schemas}};
}

QJsonObject objectSchema(const Settings& settings, const Descriptors& extensions);

// What a format or a step may hold depends on its "type".
QJsonObject extensionSchema(const Setting& setting, const Descriptors& extensions) {
    const Settings untyped = settingsInside(setting, {}, extensions);
    QJsonArray cases;
    for (const QString& type : untyped.front().choices) {
        const QJsonObject isChosen{{"properties", QJsonObject{{"type", QJsonObject{{"const", type}}}}},
                                   {"required", QJsonArray{"type"}}};
        cases << QJsonObject{{"if", isChosen},
                             {"then", objectSchema(settingsInside(setting, {{"type", type}}, extensions), extensions)}};
    }
    cases << QJsonObject{{"if", QJsonObject{{"required", QJsonArray{"type"}}}},
                         {"else", objectSchema(untyped, extensions)}};
    QJsonObject schema = objectSchema({untyped.front()}, extensions);
    schema.remove("additionalProperties");
    schema["allOf"] = cases;
    return schema;
}

QJsonObject valueSchema(const Setting& setting, const Descriptors& extensions) {
    const QJsonObject text = ofType("string");
    const QJsonArray scalar{"string", "number", "boolean"};
    switch (setting.type) {
    case SettingType::Text:
    case SettingType::Path:
    case SettingType::Expression:
    case SettingType::Sql: return ofType("string");
    case SettingType::Integer:
    case SettingType::Number:
        return {{"type", setting.type == SettingType::Integer ? "integer" : "number"},
                {"minimum", setting.minimum},
                {"maximum", setting.maximum}};
    case SettingType::Boolean: return ofType("boolean");
    case SettingType::Choice: return {{"enum", QJsonArray::fromStringList(setting.choices)}};
    case SettingType::Scalar: return ofType(scalar);
    case SettingType::TextList: return listOf(text);
    case SettingType::TextOrList: return anyOf({text, listOf(text)});
    case SettingType::Header: return anyOf({text, listOf(text), QJsonObject{{"type", "integer"}, {"minimum", 1}}});
    case SettingType::ScalarList: return listOf(ofType(scalar));
    case SettingType::ScalarMap: return {{"type", "object"}, {"additionalProperties", ofType(scalar + "null")}};
    case SettingType::Object:
        return setting.shorthand.isEmpty() ? objectSchema(setting.children, extensions)
                                           : anyOf({text, objectSchema(setting.children, extensions)});
    case SettingType::ObjectList: return listOf(objectSchema(setting.children, extensions));
    case SettingType::Format: return extensionSchema(setting, extensions);
    case SettingType::Steps: return listOf(extensionSchema(setting, extensions));
    }
    return {};
}

QJsonObject objectSchema(const Settings& settings, const Descriptors& extensions) {
    QJsonObject properties;
    QJsonArray required;
    for (const Setting& setting : settings) {
        QJsonObject schema = valueSchema(setting, extensions);
        if (setting.nullable)
            schema = anyOf({schema, ofType("null")});
        schema.insert("title", setting.label);
        schema.insert("description", setting.description);
        schema.insert("default", setting.fallback);
        properties.insert(setting.key, schema);
        if (setting.required)
            required << setting.key;
    }
    return {{"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}};
}

} // namespace

QJsonObject jsonSchemaOf(const QString& title, const Settings& settings, const Descriptors& extensions) {
    QJsonObject schema = objectSchema(settings, extensions);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = title;
    return schema;
}

} // namespace studio
