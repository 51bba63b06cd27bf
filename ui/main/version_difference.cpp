#include "ui/main/version_difference.h"

#include "core/base/error.h"
#include "core/definition/schema.h"
#include "core/edit/inheritance.h"
#include "core/run/registry.h"
#include "ui/forms/choice_labels.h"

#include <QJsonArray>

namespace studio {

namespace {

bool groupsSettings(const Setting& setting) {
    return setting.type == SettingType::Object || setting.type == SettingType::Format;
}

bool listsSettings(const Setting& setting) {
    return setting.type == SettingType::ObjectList || setting.type == SettingType::Steps;
}

class VersionComparer {
public:
    void compareObjects(const QStringList& place, Settings settings, const QJsonObject& before,
                        const QJsonObject& after) {
        // A hand-edited version may have what no setting declares.
        for (const QString& key : before.keys() + after.keys()) {
            if (findSetting(settings, key) == nullptr)
                settings.push_back({.key = key});
        }
        for (const Setting& setting : settings) {
            const auto valueIn = [&](const QJsonObject& object) {
                return object.contains(setting.key) ? object[setting.key] : setting.fallback;
            };
            if (valueIn(before) != valueIn(after))
                compare(place + QStringList{labelOfSetting(setting)}, setting, valueIn(before), valueIn(after));
        }
    }

    std::vector<SettingChange> changes;

private:
    static QString labelOfSetting(const Setting& setting) {
        return setting.label.isEmpty() ? setting.key : setting.label;
    }

    void note(const QStringList& place, const QString& before, const QString& after) {
        if (before != after)
            changes.push_back({place.join(" › "), before, after});
    }

    void compare(const QStringList& place, const Setting& setting, const QJsonValue& before, const QJsonValue& after) {
        if (listsSettings(setting))
            return compareLists(place, setting, before.toArray(), after.toArray());
        if (groupsSettings(setting) && !before.isNull() && !after.isNull())
            return compareEntries(place, setting, objectOf(setting, before), objectOf(setting, after));
        if (setting.type != SettingType::ScalarMap)
            return note(place, wordsFor(setting, before), wordsFor(setting, after));
        QStringList keys = before.toObject().keys() + after.toObject().keys();
        keys.removeDuplicates();
        for (const QString& key : keys)
            note(place + QStringList{key}, wordsFor({}, before[key]), wordsFor({}, after[key]));
    }

    void compareEntries(const QStringList& place, const Setting& setting, const QJsonObject& before,
                        const QJsonObject& after) {
        Settings settings = settingsInside(setting, after, m_extensions);
        for (const Setting& earlier : settingsInside(setting, before, m_extensions)) {
            if (findSetting(settings, earlier.key) == nullptr)
                settings.push_back(earlier);
        }
        compareObjects(place, settings, before, after);
    }

    // For each later entry, the index of the earlier one that it came from, or -1.
    QList<qsizetype> pairUp(const Setting& setting, const QJsonArray& before, const QJsonArray& after) const {
        QList<qsizetype> origins(after.size(), -1);
        const auto pairWhere = [&](const std::function<bool(qsizetype, qsizetype)>& belongTogether) {
            for (qsizetype later = 0; later < after.size(); ++later) {
                for (qsizetype earlier = 0; origins[later] < 0 && earlier < before.size(); ++earlier) {
                    if (!origins.contains(earlier) && belongTogether(earlier, later))
                        origins[later] = earlier;
                }
            }
        };
        pairWhere([&](qsizetype earlier, qsizetype later) { return before[earlier] == after[later]; });
        pairWhere([&](qsizetype earlier, qsizetype later) {
            return nameOfEntry(setting, before[earlier]) == nameOfEntry(setting, after[later]);
        });
        // What is left in its place was renamed.
        pairWhere([&](qsizetype earlier, qsizetype later) {
            return earlier == later && before.size() == after.size() && setting.type != SettingType::Steps;
        });
        return origins;
    }

    void compareLists(const QStringList& place, const Setting& setting, const QJsonArray& before,
                      const QJsonArray& after) {
        QList<qsizetype> origins = pairUp(setting, before, after);
        const auto placeOfEntry = [&](const QJsonArray& list, qsizetype index) {
            // Most imports have one file, which then needs no name.
            if (setting.key == "files" && before.size() == 1 && after.size() == 1)
                return place.first(place.size() - 1);
            const QString name = nameOfEntry(setting, list[index]);
            return place + QStringList{name.isEmpty() ? QString::number(index + 1) : name};
        };
        for (qsizetype later = 0; later < after.size(); ++later) {
            if (origins[later] < 0)
                note(placeOfEntry(after, later), {}, wordsFor(setting, after[later]));
            else
                compareEntries(placeOfEntry(after, later), setting, objectOf(setting, before[origins[later]]),
                               objectOf(setting, after[later]));
        }
        for (qsizetype earlier = 0; earlier < before.size(); ++earlier) {
            if (!origins.contains(earlier))
                note(placeOfEntry(before, earlier), wordsFor(setting, before[earlier]), {});
        }
        origins.removeAll(-1);
        const auto inOrder = [&] {
            QStringList names;
            for (const qsizetype earlier : origins) {
                const QString name = nameOfEntry(setting, before[earlier]);
                names << (name.isEmpty() || setting.type == SettingType::Steps ? wordsFor(setting, before[earlier])
                                                                               : name);
            }
            return names.join(", ");
        };
        const QString laterOrder = inOrder();
        std::ranges::sort(origins);
        note(place + QStringList{Text::tr("Order")}, inOrder(), laterOrder);
    }

    QString nameOfEntry(const Setting& setting, const QJsonValue& entry) const {
        if (const Descriptor* step = findDescriptor(m_extensions, setting.stepKind, entry["type"].toString());
            step != nullptr && setting.type == SettingType::Steps)
            return step->displayName;
        return entry["name"].toString(entry["table"].toString());
    }

    QString wordsFor(const Setting& setting, const QJsonValue& value) const {
        QStringList parts;
        switch (value.type()) {
        case QJsonValue::Undefined: return Text::tr("(not set)");
        case QJsonValue::Null: return setting.nullable ? Text::tr("Off") : Text::tr("(empty)");
        case QJsonValue::Bool: return value.toBool() ? Text::tr("Yes") : Text::tr("No");
        case QJsonValue::Double: return value.toVariant().toString();
        case QJsonValue::String:
            if (setting.type == SettingType::Choice)
                return choiceLabel(setting.key, value.toString());
            // A space or a tab can be the whole change.
            return value.toString().isEmpty() || value.toString() != value.toString().trimmed()
                       ? u'“' + value.toString().replace('\t', Text::tr("Tab")) + u'”'
                       : value.toString();
        case QJsonValue::Array:
            for (const QJsonValue entry : value.toArray())
                parts << wordsFor(setting, entry);
            return parts.isEmpty() ? Text::tr("(none)") : parts.join(", ");
        case QJsonValue::Object: break;
        }
        QJsonObject rest = value.toObject();
        if (setting.type == SettingType::Steps)
            parts << nameOfEntry(setting, value);
        for (const Setting& inner : settingsInside(setting, rest, m_extensions)) {
            if (const QJsonValue own = rest.take(inner.key);
                !own.isUndefined() && (setting.type != SettingType::Steps || inner.key != "type"))
                parts << labelOfSetting(inner) + ": " + wordsFor(inner, own);
        }
        for (const QString& key : rest.keys())
            parts << key + ": " + wordsFor({}, rest.value(key));
        return parts.join("; ");
    }

    Descriptors m_extensions = extensions();
};

// Moving a setting into the sub-plan changes nothing, so what is inherited counts as the import's own.
std::pair<QJsonObject, QJsonObject> importAndRestOfSubPlan(const QJsonObject& version) {
    QJsonObject subPlan = version["subPlan"].toObject();
    QJsonObject import = Inheritance(subPlan).spelledOut(version["import"].toObject());
    if (const QJsonValue connection = subPlan.take("connection"); !import.contains("connection"))
        import.insert("connection", connection);
    subPlan.remove("file");
    subPlan.remove("version");
    return {import, subPlan};
}

} // namespace

std::vector<SettingChange> differenceOfVersions(const QJsonObject& before, const QJsonObject& after) {
    const auto [earlier, earlierRest] = importAndRestOfSubPlan(before);
    const auto [later, laterRest] = importAndRestOfSubPlan(after);
    VersionComparer comparer;
    comparer.compareObjects({}, importSettings(), earlier, later);
    comparer.compareObjects({Text::tr("Sub-plan")}, subPlanSettings(), earlierRest, laterRest);
    return std::move(comparer.changes);
}

} // namespace studio
