// An import's state in a word, and whether it needs a person.
#pragma once

#include "core/schedule/overview.h"
#include "ui/common/theme.h"

namespace studio {

struct ImportState {
    QString word;
    Tone tone = Tone::Muted;
    QString need; // empty unless it needs a person
};

ImportState stateOf(const ImportOverview& import);

QString whyItWaits(const Load& load);
QString whyItLooksWrong(const Load& load);
QString whyItIsLate(const ImportOverview& import);
QString describeOpenBadRows(const OpenBadRows& bad);

} // namespace studio
