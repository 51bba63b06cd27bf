#include "core/edit/fault_cures.h"

#include "core/definition/time_zone.h"
#include "core/edit/import_edits.h"

namespace studio {

std::optional<FaultCure> cureOfFault(const WrittenImport& import, const Error& fault) {
    const JsonPath path = JsonPath::ofPlace(fault.place);
    const QJsonValue value = path.in(import.json());
    if (path == import.schedule().path() / "timeZone") {
        const QString zone = timeZoneMeantBy(value.toString());
        return FaultCure{zone.isEmpty() ? Text::tr("Use this machine's time zone") : Text::tr("Use %1").arg(zone),
                         setTimeZone(zone)};
    }
    if (!fault.setting.isEmpty() || path.key().isEmpty() || value.isUndefined())
        return std::nullopt;
    return FaultCure{Text::tr("Remove it"),
                     [path](const WrittenImport& now) { return withValue(now, path, QJsonValue::Undefined); }, true};
}

} // namespace studio
