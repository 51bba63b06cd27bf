// One change to a definition, as a value that the Define dialog can apply and undo, and that a cure can save.
#pragma once

#include "core/edit/written.h"

#include <functional>

namespace studio {

// Gives the edited definition. Unless it says so, it does not fail, and the result need not be valid.
using DefinitionEdit = std::function<QJsonObject(const WrittenImport&)>;

inline QJsonObject edited(const QJsonObject& definition, const DefinitionEdit& edit) {
    return edit(WrittenImport(definition));
}

// What edits are made of. It also makes the changes that this one implies. Undefined removes the setting.
QJsonObject withValue(const WrittenImport& import, const JsonPath& path, const QJsonValue& value);

// Each gives a list's new value; an empty list is undefined. An index that it lacks changes nothing.
QJsonValue listWith(const QJsonValue& list, const QJsonValue& entry);
QJsonValue listWithout(const QJsonValue& list, int index);
QJsonValue listWithMove(const QJsonValue& list, int from, int to);

// The name itself, or else name_2, name_3 and so on. Letter case is ignored, as databases do.
QString unusedName(const QString& name, const QStringList& taken);

} // namespace studio
