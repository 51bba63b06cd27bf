// Editors for what several imports share: the workspace's lookups, and sub-plans.
#pragma once

#include "ui/define/draft.h"

namespace studio {

void editSharedLookups(QWidget* parent, Draft& draft);
// The one that the draft names. If it names none, a new one.
void editSubPlan(QWidget* parent, Draft& draft);

// For any document that has "lookups" and "existences".
QWidget* lookupsEditor(const FormContext& context);

} // namespace studio
