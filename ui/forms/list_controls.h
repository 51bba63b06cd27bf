// The controls for settings that hold several values.
#pragma once

#include "ui/forms/control.h"

namespace studio {

// A list or a map, as a table whose last row is for a new entry. Emptying a row removes it.
Control* tableControl(const FormContext& context, const Setting& setting, const JsonPath& path);
// Some of the setting's choices, as check boxes.
Control* setControl(const FormContext& context, const Setting& setting, const JsonPath& path);

} // namespace studio
