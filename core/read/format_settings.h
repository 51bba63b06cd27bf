// The settings that several formats share.
#pragma once

#include "core/definition/descriptor.h"

namespace studio {

Setting headerSetting();
Setting headerRowsSetting();
Setting skipRowsSetting();
Setting skipFooterSetting();
Setting commentSetting();
Setting encodingSetting();
Setting decimalSeparatorSetting();
Setting localeSetting();

// The encoding that the settings name, or its fallback.
QString encodingOf(const QJsonObject& settings);
void validateEncoding(const QJsonObject& settings, const QString& place);
void validateComment(const QJsonObject& settings, const QString& place);

void validateLocale(const QJsonObject& settings, const QString& place);

} // namespace studio
