// The controls for settings that hold one value.
#pragma once

#include "ui/forms/control.h"

namespace studio {

// Text, a path, a number or an expression.
Control* lineControl(const FormContext& context, const Setting& setting, const JsonPath& path);
Control* sqlControl(const FormContext& context, const Setting& setting, const JsonPath& path);
Control* checkControl(const FormContext& context, const Setting& setting, const JsonPath& path);
Control* choiceControl(const FormContext& context, const Setting& setting, const JsonPath& path);

} // namespace studio
