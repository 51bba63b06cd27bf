#include "core/definition/json_path.h"

#include "core/definition/settings_json.h"

#include <QJsonArray>

namespace studio {

JsonPath JsonPath::ofPlace(const QString& place) {
    JsonPath path;
    for (const QString& step : QString(place).replace('[', '.').split('.', Qt::SkipEmptyParts))
        path = step.endsWith(']') ? path / step.chopped(1).toInt() : path / step;
    return path;
}

JsonPath JsonPath::parent() const {
    JsonPath shorter = *this;
    shorter.m_steps.removeLast();
    return shorter;
}

QString JsonPath::key() const {
    return m_steps.isEmpty() || m_steps.back().typeId() == QMetaType::Int ? QString() : m_steps.back().toString();
}

int JsonPath::indexIn(const JsonPath& list) const {
    const qsizetype depth = list.m_steps.size();
    const bool isInside = m_steps.size() > depth && m_steps.first(depth) == list.m_steps;
    return isInside && m_steps[depth].typeId() == QMetaType::Int ? m_steps[depth].toInt() : -1;
}

JsonPath JsonPath::with(const QVariant& step) const {
    JsonPath longer = *this;
    longer.m_steps << step;
    return longer;
}

QString JsonPath::place() const {
    QString place;
    for (const QVariant& step : m_steps)
        place = step.typeId() == QMetaType::Int ? placeOf(place, step.toInt()) : placeOf(place, step.toString());
    return place;
}

QJsonValue JsonPath::in(const QJsonValue& root) const {
    QJsonValue value = root;
    for (const QVariant& step : m_steps)
        value = step.typeId() == QMetaType::Int ? std::as_const(value)[step.toInt()]
                                                : std::as_const(value)[step.toString()];
    return value;
}

QJsonValue JsonPath::replaced(const QJsonValue& root, const QJsonValue& value, qsizetype depth) const {
    if (depth == m_steps.size())
        return value;
    if (m_steps[depth].typeId() == QMetaType::Int) {
        QJsonArray list = root.toArray();
        if (const int index = m_steps[depth].toInt(); index < list.size())
            list[index] = replaced(list.at(index), value, depth + 1);
        return list;
    }
    QJsonObject object = root.toObject();
    const QString key = m_steps[depth].toString();
    const QJsonValue inner = replaced(object.value(key), value, depth + 1);
    const bool isLeftEmpty = value.isUndefined() && (inner == QJsonObject() || inner == QJsonArray());
    object.insert(key, isLeftEmpty ? QJsonValue::Undefined : inner);
    return object;
}

} // namespace studio
