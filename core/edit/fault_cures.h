// The edit that would mend a fault which checking found in a definition.
#pragma once

#include "core/base/error.h"
#include "core/edit/edit.h"

namespace studio {

struct FaultCure {
    QString label;
    DefinitionEdit edit;
    bool removesSetting = false; // one that does not exist, and so has no control
};

std::optional<FaultCure> cureOfFault(const WrittenImport& import, const Error& fault);

} // namespace studio
