#include "core/edit/inheritance.h"

#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/definition/sub_plan.h"

#include <QJsonArray>

namespace studio {

namespace {

bool isMergedList(const Setting& setting) {
    return setting.type == SettingType::ObjectList || setting.type == SettingType::Steps;
}

// The value that means the same as leaving the setting out. Undefined if there is none.
QJsonValue neutralValueOf(const Setting& setting) {
    if (!setting.fallback.isUndefined())
        return setting.fallback;
    if (QStringList{"scope", "markDeleted", "lookup"}.contains(setting.key))
        return "";
    if (setting.key == "stamps")
        return QJsonObject();
    return setting.type == SettingType::TextList ? QJsonValue(QJsonArray()) : QJsonValue(QJsonValue::Undefined);
}

template <class Change>
QJsonObject withEachFile(QJsonObject import, Change change) {
    QJsonArray files = import.value("files").toArray();
    for (int entry = 0; entry < files.size(); ++entry) {
        if (files.at(entry).isObject())
            files[entry] = change(files.at(entry).toObject(), placeOf("files", entry));
    }
    if (!files.isEmpty())
        import["files"] = files;
    return import;
}

class Differences {
public:
    QJsonObject ofFile(const QJsonObject& file, const QJsonObject& shared, const QString& place) {
        QJsonObject own = file;
        for (const Setting& setting : fileSettings()) {
            const QString& key = setting.key;
            const QString at = placeOf(place, key);
            if (!shared.contains(key))
                continue;
            if (isMergedList(setting)) {
                const QJsonArray list = key == "columns"
                                            ? ofColumns(file[key].toArray(), shared[key].toArray(), at)
                                            : ofList(file[key].toArray(), shared[key].toArray(), setting, at);
                own.insert(key, list.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list);
            } else if (setting.type == SettingType::Format) {
                const QJsonObject format = ofObject(file[key].toObject(), shared[key].toObject(),
                                                    WrittenFormat::settingsOfType(shared[key]["type"].toString()), at);
                own.insert(key, format.isEmpty() ? QJsonValue(QJsonValue::Undefined) : format);
            } else {
                own.insert(key, ofValue(file[key], shared[key], setting, at));
            }
        }
        return own;
    }

    std::optional<Error> lost;

private:
    void lose(const QString& place, const QString& cause) {
        if (!lost)
            lost = Error{.kind = ErrorKind::Definition, .place = place, .cause = cause, .setting = "subPlan"};
    }

    QJsonValue ofValue(const QJsonValue& value, const QJsonValue& shared, const Setting& setting,
                       const QString& place) {
        const QJsonValue wanted = value.isUndefined() ? neutralValueOf(setting) : value;
        if (wanted.isUndefined())
            lose(place, Text::tr("%1 is set in the sub-plan. This import can change it, but not remove it.")
                            .arg(quoted(setting.label)));
        return wanted == shared ? QJsonValue(QJsonValue::Undefined) : wanted;
    }

    QJsonObject ofObject(const QJsonObject& object, const QJsonObject& shared, const Settings& settings,
                         const QString& place) {
        QJsonObject own = object;
        for (const QString& key : shared.keys()) {
            const Setting* setting = findSetting(settings, key);
            own.insert(key,
                       ofValue(object[key], shared[key],
                               setting != nullptr ? *setting : Setting{.key = key, .label = key}, placeOf(place, key)));
        }
        return own;
    }

    // Where a value comes from is overridden as a whole.
    QJsonObject ofColumn(QJsonObject column, QJsonObject shared, const QString& place) {
        const auto takeOrigin = [](QJsonObject& from) {
            QJsonObject origin;
            for (const char* key : {"from", "expression", "value"})
                origin.insert(key, from.take(key));
            return origin;
        };
        const QJsonValue name = column.value("name");
        const QJsonObject origin = takeOrigin(column);
        const bool hasOwnOrigin = origin != takeOrigin(shared);
        QJsonObject own = ofObject(column, shared, columnSettings(), place);
        if (hasOwnOrigin && origin.isEmpty())
            own["from"] = name;
        for (const QString& key : hasOwnOrigin ? origin.keys() : QStringList())
            own[key] = origin[key];
        if (!own.isEmpty())
            own["name"] = name;
        return own;
    }

    QJsonArray ofColumns(QJsonArray columns, const QJsonArray& shared, const QString& place) {
        QJsonArray own;
        for (int index = 0; index < shared.size(); ++index) {
            const QString name = shared[index]["name"].toString();
            const auto found = std::find_if(columns.cbegin(), columns.cend(), [&](const QJsonValue& column) {
                return name.compare(column["name"].toString(), Qt::CaseInsensitive) == 0;
            });
            if (found == columns.cend()) {
                lose(place,
                     Text::tr("The column %1 comes from the sub-plan, so this import cannot remove or rename it.")
                         .arg(quoted(name)));
                continue;
            }
            if (found != columns.cbegin())
                lose(place, Text::tr("The columns of the sub-plan come first, and in its order."));
            const QJsonObject column = columns.takeAt(found - columns.cbegin()).toObject();
            if (const QJsonObject changes = ofColumn(column, shared[index].toObject(), placeOf(place, index));
                !changes.isEmpty())
                own << changes;
        }
        std::copy(columns.cbegin(), columns.cend(), std::back_inserter(own));
        return own;
    }

    QJsonArray ofList(QJsonArray list, const QJsonArray& shared, const Setting& setting, const QString& place) {
        for (const QJsonValue entry : shared) {
            const qsizetype at = std::find(list.cbegin(), list.cend(), entry) - list.cbegin();
            if (at > 0 || list.isEmpty())
                lose(place, Text::tr("%1: those of the sub-plan come first, and this import cannot change or remove "
                                     "them. It can add its own.")
                                .arg(setting.label));
            if (at < list.size())
                list.removeAt(at);
        }
        return list;
    }
};

} // namespace

QJsonObject withoutShorthands(QJsonObject file) {
    for (const Setting& setting : fileSettings()) {
        if (!setting.shorthand.isEmpty() && file.value(setting.key).isString())
            file[setting.key] = objectOf(setting, file.value(setting.key));
    }
    return file;
}

QJsonObject withShorthands(QJsonObject file) {
    for (const Setting& setting : fileSettings()) {
        const QJsonObject object = file.value(setting.key).toObject();
        if (!setting.shorthand.isEmpty() && object.size() == 1 && object[setting.shorthand].isString())
            file[setting.key] = object[setting.shorthand];
    }
    return file;
}

Inheritance::Inheritance(const QJsonObject& subPlan) : m_shared(withoutShorthands(subPlan["file"].toObject())) {}

QJsonObject Inheritance::spelledOut(const QJsonObject& stored) const {
    return withEachFile(stored, [this](const QJsonObject& file, const QString&) {
        return withInherited(withoutShorthands(file), m_shared);
    });
}

QJsonObject Inheritance::stored(const QJsonObject& spelledOut) const {
    return withEachFile(spelledOut, [this](const QJsonObject& file, const QString& place) {
        return withShorthands(Differences().ofFile(file, m_shared, place));
    });
}

std::optional<Error> Inheritance::lostEdit(const QJsonObject& spelledOut) const {
    Differences differences;
    for (const WrittenFile& file : WrittenImport(spelledOut).files())
        differences.ofFile(file.json(), m_shared, file.path().place());
    return differences.lost;
}

QJsonObject Inheritance::edited(const QJsonObject& stored, const DefinitionEdit& edit) const {
    const QJsonObject json = studio::edited(spelledOut(stored), edit);
    if (const std::optional<Error> lost = lostEdit(json))
        throw Failure(*lost);
    return this->stored(json);
}

QString Inheritance::spelledOutPlace(const QJsonObject& stored, const QString& place) const {
    const QString sharedPlace = "subplans/" + stored["subPlan"].toString() + ".json.file";
    for (const WrittenFile& file : WrittenImport(stored).files()) {
        const QJsonObject merged = withInherited(file.json(), m_shared, file.path().place(), sharedPlace);
        for (const QString& key : m_shared.keys()) {
            const QJsonArray list = merged[key].toArray();
            for (int index = 0; index < list.size(); ++index) {
                if (const QString at = list[index][writtenAtKey].toString(); !at.isEmpty() && place.startsWith(at))
                    return (file.path() / key / index).place() + place.sliced(at.size());
            }
        }
    }
    return place;
}

} // namespace studio
