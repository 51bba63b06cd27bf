// A setting or an extension, declared once. Validation, `extensions` and the window's forms all come from here.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include <limits>
#include <vector>

namespace studio {

enum class ExtensionKind { Format, PreProcessor, Manipulator, PostRowProcessor, PostProcessor };

enum class SettingType {
    Text,
    Path,       // relative to the workspace
    Expression, // over one row
    Sql,        // for the import's connection
    Integer,
    Number,
    Boolean,
    Choice,
    Scalar, // text, a number or a boolean
    TextList,
    TextOrList, // one text, or several
    Header,     // a header, a list of them or a position
    ScalarList,
    ScalarMap,
    Object,     // holds `children`
    ObjectList, // each entry holds `children`
    Format,     // the arguments of a format, with an optional "type"
    Steps,      // each entry has a "type" of `stepKind`, and its arguments
};

struct Setting {
    QString key;
    SettingType type = SettingType::Text;
    QString label;
    QString description;
    bool required = false;
    bool nullable = false;                       // null turns it off
    QJsonValue fallback = QJsonValue::Undefined; // what holds when it is left out
    QString example;
    QStringList choices;
    double minimum = 0;
    double maximum = std::numeric_limits<int>::max();
    std::vector<Setting> children;
    QString shorthand; // an Object may be written as the text of this one child
    ExtensionKind stepKind = ExtensionKind::Manipulator;
    QString variant; // names one of an extension's ways to work, if the argument is only for that one
};

using Settings = std::vector<Setting>;

struct Descriptor {
    ExtensionKind kind = ExtensionKind::Manipulator;
    QString id;
    QString displayName;
    QString description;
    Settings arguments;
    // For manipulators: one without incremental support makes the whole run full.
    bool supportsIncrementals = false;
    bool deleteRecordsBypassManipulator = false;

    QJsonObject toJson() const;
};

using Descriptors = std::vector<Descriptor>;

const Setting* findSetting(const Settings& settings, const QString& key);
const Descriptor* findDescriptor(const Descriptors& all, ExtensionKind kind, const QString& id);
// The object with each absent setting at its fallback.
QJsonObject withFallbacks(QJsonObject object, const Settings& settings);

// The value of an Object, also if it is written in shorthand.
QJsonObject objectOf(const Setting& setting, const QJsonValue& value);
// What an object of this setting may hold. For formats and steps, that depends on the object's "type".
Settings settingsInside(const Setting& setting, const QJsonObject& object, const Descriptors& extensions);

} // namespace studio
