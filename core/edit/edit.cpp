#include "core/edit/edit.h"

#include "core/edit/implications.h"

#include <QJsonArray>

namespace studio {

QJsonObject withValue(const WrittenImport& import, const JsonPath& path, const QJsonValue& value) {
    const QJsonValue oldValue = path.in(import.json());
    if (oldValue == value)
        return import.json();
    QJsonObject json = path.replaced(import.json(), value).toObject();
    addImplications(path, oldValue, json);
    return json;
}

QJsonValue listWith(const QJsonValue& list, const QJsonValue& entry) {
    return list.toArray() << entry;
}

QJsonValue listWithout(const QJsonValue& list, int index) {
    QJsonArray entries = list.toArray();
    if (index < 0 || index >= entries.size())
        return list;
    entries.removeAt(index);
    return entries.isEmpty() ? QJsonValue(QJsonValue::Undefined) : entries;
}

QJsonValue listWithMove(const QJsonValue& list, int from, int to) {
    QJsonArray entries = list.toArray();
    if (std::min(from, to) < 0 || std::max(from, to) >= entries.size())
        return list;
    entries.insert(to, entries.takeAt(from));
    return entries;
}

QString unusedName(const QString& name, const QStringList& taken) {
    QString unused = name;
    for (int copy = 2; taken.contains(unused, Qt::CaseInsensitive); ++copy)
        unused = name + '_' + QString::number(copy);
    return unused;
}

} // namespace studio
