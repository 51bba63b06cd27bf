#include "core/store/missing_permissions.h"

#include "core/base/json.h"
#include "core/store/seat.h"

#include <QJsonArray>

namespace studio {

Error errorOfMissing(const Permissions& missing) {
    QStringList deeds;
    QJsonArray carried;
    for (const Permission& one : missing) {
        deeds << one.describe();
        carried << QJsonArray{int(one.kind), one.name, one.host, QJsonArray::fromStringList(one.command)};
    }
    return {.kind = ErrorKind::Environment,
            .cause = Text::tr("This seat has not allowed definitions to %1.").arg(deeds.join(Text::tr(", or to "))),
            .setting = allowSetting,
            .properties = {{allowSetting, compactJson(QJsonObject{{"missing", carried}})}}};
}

Permissions permissionsMissingIn(const Error& error) {
    Permissions missing;
    if (!error.properties.contains(allowSetting))
        return missing;
    for (const QJsonValue one : storedJsonObject(error.properties[allowSetting]).value("missing").toArray())
        missing.push_back({Permission::Kind(one[0].toInt()), one[1].toString(), one[2].toString(), textsOf(one[3])});
    return missing;
}

} // namespace studio
