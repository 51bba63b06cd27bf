// The settings of a sub-plan, in tabs.
#pragma once

#include "ui/forms/control.h"

namespace studio {

// For a document that is a sub-plan.
QWidget* subPlanEditor(const FormContext& context);

} // namespace studio
