#pragma once

#include "core/edit/edit.h"

namespace studio {

// The edits that would let a value through which its column refuses. A load's bad rows and the preview both offer them.

struct ValueCure {
    QString label;
    QString question; // if it needs an answer
    std::function<DefinitionEdit(const QString& answer)> edit;
    bool needsApproval = false;    // it may change what a number means
    bool editsSharedCodes = false; // the workspace's lookups, and not the import
};

// `text` is the field as the file has it.
std::vector<ValueCure> valueCuresFor(const Definition& definition, const FilePlan& file, const QString& column,
                                     const QString& text);

} // namespace studio
