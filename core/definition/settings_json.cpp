#include "core/definition/settings_json.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace studio {
namespace {

bool isScalar(const QJsonValue& value) {
    return value.isString() || value.isDouble() || value.isBool();
}

bool isListOf(const QJsonValue& value, bool (*fits)(const QJsonValue&)) {
    const QJsonArray list = value.toArray();
    return value.isArray() && std::all_of(list.begin(), list.end(), fits);
}

bool isTextList(const QJsonValue& value) {
    return isListOf(value, [](const QJsonValue& entry) { return entry.isString(); });
}

bool isWhole(const QJsonValue& value) {
    return value.isDouble() && std::floor(value.toDouble()) == value.toDouble();
}

// What the value should have been, or nothing if it fits.
QString expectation(const Setting& setting, const QJsonValue& value) {
    const auto unless = [](bool fits, const QString& wanted) { return fits ? QString() : wanted; };
    const bool isInRange = value.toDouble() >= setting.minimum && value.toDouble() <= setting.maximum;
    const QString range = setting.maximum < std::numeric_limits<int>::max()
                              ? Text::tr("from %1 to %2").arg(setting.minimum).arg(setting.maximum)
                              : Text::tr("of %1 or more").arg(setting.minimum);
    switch (setting.type) {
    case SettingType::Text:
    case SettingType::Path:
    case SettingType::Expression:
    case SettingType::Sql: return unless(value.isString(), Text::tr("text"));
    case SettingType::Integer: return unless(isWhole(value) && isInRange, Text::tr("a whole number %1").arg(range));
    case SettingType::Number: return unless(value.isDouble() && isInRange, Text::tr("a number %1").arg(range));
    case SettingType::Boolean: return unless(value.isBool(), Text::tr("true or false"));
    case SettingType::Choice:
        return unless(setting.choices.contains(value.toString()),
                      Text::tr("one of %1").arg(quotedList(setting.choices)));
    case SettingType::Scalar: return unless(isScalar(value), Text::tr("text, a number, true or false"));
    case SettingType::TextList: return unless(isTextList(value), Text::tr("a list of texts"));
    case SettingType::TextOrList:
        return unless(value.isString() || isTextList(value), Text::tr("text or a list of texts"));
    case SettingType::Header:
        return unless(value.isString() || (isTextList(value) && !value.toArray().isEmpty()) || value.toInt() >= 1,
                      Text::tr("a header, a list of headers or a position from 1"));
    case SettingType::ScalarList: return unless(isListOf(value, isScalar), Text::tr("a list of values"));
    case SettingType::ScalarMap: {
        const QJsonObject map = value.toObject();
        const auto fits = [](const QJsonValue& entry) { return isScalar(entry) || entry.isNull(); };
        return unless(value.isObject() && std::all_of(map.begin(), map.end(), fits),
                      Text::tr("an object of codes and values"));
    }
    case SettingType::Object:
        if (!setting.shorthand.isEmpty())
            return unless(value.isObject() || value.isString(), Text::tr("text or an object"));
        [[fallthrough]];
    case SettingType::Format: return unless(value.isObject(), Text::tr("an object"));
    case SettingType::ObjectList:
    case SettingType::Steps:
        return unless(isListOf(value, [](const QJsonValue& entry) { return entry.isObject(); }),
                      Text::tr("a list of objects"));
    }
    return {};
}

bool holdsSettings(SettingType type) {
    return type == SettingType::Object || type == SettingType::Format || type == SettingType::ObjectList ||
           type == SettingType::Steps;
}

void validateValue(const Setting& setting, const QJsonValue& value, const Descriptors& extensions,
                   const QString& place) {
    if (value.isNull() && setting.nullable)
        return;
    if (const QString wanted = expectation(setting, value); !wanted.isEmpty())
        fail(ErrorKind::Definition, place, Text::tr("%1 must be %2.").arg(compactJson(value).left(80), wanted),
             setting.key);
    if (!holdsSettings(setting.type))
        return;
    const auto validateObject = [&](const QJsonObject& object, const QString& at) {
        validateSettings(object, settingsInside(setting, object, extensions), extensions, at);
    };
    if (!value.isArray())
        validateObject(objectOf(setting, value), place);
    const QJsonArray entries = value.toArray();
    for (qsizetype index = 0; index < entries.size(); ++index)
        validateObject(entries[index].toObject(), placeOf(place, index));
}

bool isBlank(const QJsonValue& value) {
    return value.isUndefined() || value == QString() || value == QJsonArray();
}

QString joinedEntries(const QStringList& entries, QChar open, QChar close) {
    constexpr qsizetype longestLine = 100;
    const QString line = entries.join(", ");
    if (line.size() <= longestLine && !line.contains('\n') && !line.contains("}, {"))
        return open + line + close;
    return open + QString('\n' + entries.join(",\n")).replace("\n", "\n  ") + '\n' + close;
}

QString formatObject(const QJsonObject& object, const Settings& settings, const Descriptors& extensions);

QString formatValue(const QJsonValue& value, const Setting& setting, const Descriptors& extensions) {
    if (value.isObject())
        return formatObject(value.toObject(), settingsInside(setting, value.toObject(), extensions), extensions);
    if (!value.isArray())
        return compactJson(value);
    QStringList entries;
    for (const QJsonValue entry : value.toArray())
        entries << formatValue(entry, setting, extensions);
    return joinedEntries(entries, '[', ']');
}

QString formatObject(const QJsonObject& object, const Settings& settings, const Descriptors& extensions) {
    QStringList entries;
    const auto add = [&](const Setting& setting) {
        entries << compactJson(setting.key) + ": " + formatValue(object[setting.key], setting, extensions);
    };
    for (const Setting& setting : settings) {
        if (object.contains(setting.key))
            add(setting);
    }
    for (const QString& key : object.keys()) {
        if (findSetting(settings, key) == nullptr)
            add({.key = key});
    }
    return joinedEntries(entries, '{', '}');
}

} // namespace

void validateSettings(const QJsonObject& object, const Settings& settings, const Descriptors& extensions,
                      const QString& place) {
    // A wrong type would make all its arguments look unknown, so it is reported first.
    if (const Setting* type = findSetting(settings, "type"); type != nullptr && object.contains("type"))
        validateValue(*type, object["type"], extensions, placeOf(place, "type"));
    for (const QString& key : object.keys()) {
        if (findSetting(settings, key) != nullptr)
            continue;
        QStringList known;
        for (const Setting& setting : settings)
            known << setting.key;
        fail(ErrorKind::Definition, placeOf(place, key),
             Text::tr("%1 is not a setting. The settings here are %2.").arg(quoted(key), known.join(", ")));
    }
    for (const Setting& setting : settings) {
        const QString at = placeOf(place, setting.key);
        if (setting.required && isBlank(object[setting.key]))
            fail(ErrorKind::Definition, at, Text::tr("%1 is required.").arg(nameOfSetting(setting.key)), setting.key);
        if (object.contains(setting.key))
            validateValue(setting, object[setting.key], extensions, at);
    }
}

QByteArray formatSettings(const QJsonObject& object, const Settings& settings, const Descriptors& extensions) {
    return formatObject(object, settings, extensions).toUtf8() + '\n';
}

QString placeOf(const QString& parent, const QString& key) {
    return parent.isEmpty() ? key : parent + '.' + key;
}

QString placeOf(const QString& parent, qsizetype index) {
    return parent + '[' + QString::number(index) + ']';
}

} // namespace studio
