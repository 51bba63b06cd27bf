// The controls for lists whose entries have settings of their own, and whose order matters.
#pragma once

#include "ui/forms/control.h"

namespace studio {

// One line of controls for each entry.
Control* entriesControl(const FormContext& context, const Setting& setting, const JsonPath& path);
// One line for each step, with a Define… button for its arguments.
Control* stepsControl(const FormContext& context, const Setting& setting, const JsonPath& path);

} // namespace studio
