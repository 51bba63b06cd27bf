// Takes a better proposal into a file that a person may have edited meanwhile.
#pragma once

#include "core/edit/edit.h"

namespace studio {

struct ProposalStep {
    QJsonObject earlier;     // the file as it was last proposed; what still equals this has not been edited
    QJsonObject proposed;    // the file as it is proposed now
    QJsonObject askedFormat; // the format that the proposal started from
};

// Each setting that nobody has edited becomes the proposed one.
DefinitionEdit adoptProposal(int entry, const ProposalStep& step);

} // namespace studio
