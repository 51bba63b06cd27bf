#include "core/definition/sub_plan.h"

#include "core/definition/schema.h"
#include "core/definition/settings_json.h"

#include <QJsonArray>

namespace studio {

namespace {

QJsonArray withPlaces(const QJsonObject& file, const QString& key, const QString& place) {
    QJsonArray list;
    for (const QJsonValue entry : file[key].toArray()) {
        QJsonObject object = entry.toObject();
        if (!place.isEmpty())
            object[writtenAtKey] = placeOf(placeOf(place, key), list.size());
        list << object;
    }
    return list;
}

QJsonObject overlaid(QJsonObject lower, const QJsonObject& upper) {
    for (auto setting = upper.begin(); setting != upper.end(); ++setting)
        lower[setting.key()] = setting.value();
    return lower;
}

QJsonObject mergedColumn(QJsonObject shared, const QJsonObject& own) {
    const QStringList origins{"from", "expression", "value"};
    if (std::ranges::any_of(origins, [&](const QString& key) { return own.contains(key); })) {
        for (const QString& key : origins)
            shared.remove(key);
    }
    return overlaid(shared, own);
}

QJsonArray mergedColumns(QJsonArray shared, const QJsonArray& own) {
    // A name that the entry has twice must stay twice, to be refused.
    QStringList open;
    for (const QJsonValue column : shared)
        open << column["name"].toString();
    for (const QJsonValue column : own) {

        const auto isIt = [&](const QString& name) {
            return !name.isEmpty() && name.compare(column["name"].toString(), Qt::CaseInsensitive) == 0;
        };
        const qsizetype at = std::ranges::find_if(open, isIt) - open.begin();
        if (at == open.size()) {
            shared << column;
        } else {
            shared[at] = mergedColumn(shared[at].toObject(), column.toObject());
            open[at].clear();
        }
    }
    return shared;
}

} // namespace

QJsonObject withInherited(const QJsonObject& own, const QJsonObject& shared, const QString& ownPlace,
                          const QString& sharedPlace) {
    QJsonObject merged = overlaid(shared, own);
    for (const Setting& setting : fileSettings()) {
        const QString& key = setting.key;
        if (!shared.contains(key))
            continue;
        if (setting.type == SettingType::Format)
            merged[key] = overlaid(shared[key].toObject(), own[key].toObject());
        if (setting.type != SettingType::ObjectList && setting.type != SettingType::Steps)
            continue;
        QJsonArray list = withPlaces(shared, key, sharedPlace);
        const QJsonArray more = withPlaces(own, key, ownPlace);
        if (key == "columns")
            list = mergedColumns(list, more);
        else
            std::copy(more.begin(), more.end(), std::back_inserter(list));
        merged[key] = list;
    }
    return merged;
}

} // namespace studio
