#pragma once

#include "ui/forms/control.h"

namespace studio {

// Shows under an expression while it has a well-known slip, with a button that corrects it.

QWidget* adviceLine(const FormContext& context, const JsonPath& expression);

} // namespace studio
