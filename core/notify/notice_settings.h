// The settings of notices.json.
#pragma once

#include "core/definition/descriptor.h"

namespace studio {

constexpr int noticesVersion = 1;

// What people read for one of noticeEventNames().
QString labelOfNoticeEvent(const QString& name);

const Settings& mailSettings();
const Settings& noticeRuleSettings();
// The whole document: its version, the mail server and the rules.
const Settings& noticeSettings();

} // namespace studio
