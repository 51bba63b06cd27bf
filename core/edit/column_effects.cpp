#include "core/edit/column_effects.h"

#include "core/edit/implications.h"

namespace studio {

bool affectsColumn(const WrittenImport& import, const JsonPath& setting) {
    const auto file = import.fileAround(setting);
    const auto column = file ? file->columnAround(setting) : std::nullopt;
    if (!column)
        return false;
    const QJsonObject& json = column->json();
    if (setting.parent() != column->path())
        return json.contains("reference");
    const QString key = setting.key();
    const bool isInKey = file->isInKey(column->name().text());
    if (json.contains("value") &&
        QStringList{"from", "expression", "required", "default", "trim", "nullValues", "strip", "lookup", "onEmpty"}
            .contains(key))
        return false;
    if (key == "value")
        return !column->from().isSet() && !column->expression().isSet();
    if (key == "timeZone")
        return column->columnType() == ColumnType::DateTime;
    if (key == "onUpdate")
        return file->policy().usesSetting(key) && !isInKey;
    if (key == "onEmpty")
        return !isInKey && !column->required().value.toBool() && !json.contains("default");
    return hasEffect(import, setting);
}

} // namespace studio
