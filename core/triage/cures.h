// The edits of a definition that would let a bad row, or a failed load, through.
#pragma once

#include "core/edit/edit.h"
#include "core/history/problems.h"

namespace studio {

struct Cure {
    QString label;
    QString question; // if it needs an answer
    // Saves the edit. It fails if the definition has changed since the cure was found.
    std::function<void(const QString& answer)> apply;
    bool needsApproval = false; // it may change what a number means, so a person should see its effect first
};

// Under today's definition, so a row that it already cures has none.
std::vector<Cure> curesFor(const Workspace& workspace, const Load& load, const Problem& problem);
// For each header that the load missed, a new header that holds the values of its column in the table.
std::vector<Cure> headerCuresFor(const Workspace& workspace, const Load& load, const Job& job);

// Makes the edit, and saves the import.
Cure cureByEdit(const QString& label, const Workspace& workspace, const Definition& definition,
                const DefinitionEdit& edit);

} // namespace studio
