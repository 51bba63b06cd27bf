// Sends a trial through every rule, at once and past the outbox.
#pragma once

#include "core/notify/notice_rules.h"

namespace studio {

struct TrialOutcome {
    int rule = 0;        // from 1
    QString destination; // its addresses, or the variable of its webhook
    QString failure;     // empty if it was delivered
};

// One for each rule's mail, and one for its webhook. Fails if there is no rule.
std::vector<TrialOutcome> sendTrialNotices(const Workspace& workspace, const NoticeRules& rules, const Job& job);

} // namespace studio
