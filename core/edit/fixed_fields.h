// The fields of a fixed-width file, as a ruler shows and cuts them.
#pragma once

#include "core/edit/edit.h"

namespace studio {

// Positions count from 1.
struct FieldSpan {
    int start = 0;
    int end = 0; // the first position after it
};

bool hasFixedFields(const Settings& formatSettings);
std::vector<FieldSpan> fixedFieldsOf(const WrittenFormat& format);
// If so, a character takes as many positions as it has bytes in UTF-8.
bool countsUtf8Bytes(const WrittenFormat& format);
// Starts a field at this position, or joins the one that starts there to the one before.
DefinitionEdit toggleFieldBreak(int entry, int position, int lineLength);

} // namespace studio
