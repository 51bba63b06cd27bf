// JSON that people edit, and JSON that is written a row at a time.
#pragma once

#include "core/base/error.h"
#include "core/base/value.h"

#include <QJsonArray>
#include <QJsonObject>

namespace studio {

// Unlike QJsonDocument, it names the line of a mistake and refuses a key that appears twice.
QJsonObject parseJsonObject(const QByteArray& text, const QString& fileName);

// For JSON that the product wrote itself.
QJsonObject storedJsonObject(const QString& text);
QString compactJson(const QJsonValue& value);
// One text, or a list of them.
QStringList textsOf(const QJsonValue& value);

void appendJsonString(std::string& json, std::string_view text);
// Numbers keep all their digits.
void appendJsonValue(std::string& json, const Value& value);

} // namespace studio
